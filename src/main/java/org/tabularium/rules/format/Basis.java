package org.tabularium.rules.format;

import org.tabularium.text.Words;

/** What a clause rests on, from firmest to weakest. */
public enum Basis {
  ATTESTED("Quotes the source's own words."),
  SUMMARISED("Quotes a modern summary in the record."),
  REPORTED("Follows a cited work that the catalogue does not hold."),
  INFERRED("Is not stated, but follows from what is."),
  CONJECTURED("Is a guess, made so that the game can be played.");

  private final String meaning;

  Basis(String meaning) {
    this.meaning = meaning;
  }

  public String key() {
    return Words.key(this);
  }

  public String meaning() {
    return meaning;
  }
}
