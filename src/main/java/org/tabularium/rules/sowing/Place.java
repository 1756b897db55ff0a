package org.tabularium.rules.sowing;

import org.tabularium.text.Words;

/** A hole, as it lies from the one that a rule is about. */
enum Place {
  HOLE("that hole"),
  SEED("that seed"),
  NEXT("the next hole"),
  BEYOND("the hole after the next"),
  OPPOSITE("the opposite hole"),
  BEHIND("the hole behind the opposite one"),
  OPPOSITE_NEXT("the hole opposite the next");

  final String words;

  Place(String words) {
    this.words = words;
  }

  /** The key of a condition on what it holds. */
  String key() {
    return this == HOLE ? "holds" : Words.key(this);
  }
}
