package org.tabularium.rules.statement;

import java.util.ArrayList;
import java.util.List;
import org.tabularium.text.Mistake;

/** Gathers mistakes, so that one run reports them all. */
public final class Mistakes {
  private final List<Mistake> found = new ArrayList<>();

  public void add(Mistake mistake) {
    found.add(mistake);
  }

  public void attempt(Runnable step) {
    try {
      step.run();
    } catch (Mistake mistake) {
      found.add(mistake);
    }
  }

  public void throwIfAny() {
    if (!found.isEmpty()) {
      throw new InvalidRuleset(found);
    }
  }
}
