package org.tabularium.rules.format;

import org.tabularium.text.Words;

/** What the program does with a clause. */
public enum Role {
  PLAYED("played", "Is a rule that the program plays."),
  REMARK("remark", "Explains, and gives the program nothing to do."),
  NOT_PLAYED("not played", "Is stated, but the program does not play it.");

  private final String label;
  private final String meaning;

  Role(String label, String meaning) {
    this.label = label;
    this.meaning = meaning;
  }

  public String key() {
    return Words.key(this);
  }

  public String label() {
    return label;
  }

  public String meaning() {
    return meaning;
  }
}
