package org.tabularium.rules.format;

import java.util.ArrayList;
import java.util.List;
import org.tabularium.text.Mistake;

/** Gathers mistakes, so that one run reports them all. */
final class Mistakes {
  private final List<Mistake> found = new ArrayList<>();

  void add(Mistake mistake) {
    found.add(mistake);
  }

  void attempt(Runnable step) {
    try {
      step.run();
    } catch (Mistake mistake) {
      found.add(mistake);
    }
  }

  void throwIfAny() {
    if (!found.isEmpty()) {
      throw new InvalidRuleset(found);
    }
  }
}
