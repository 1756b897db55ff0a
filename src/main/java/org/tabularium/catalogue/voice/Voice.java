package org.tabularium.catalogue.voice;

/** Whose some words of a record are. */
public enum Voice {
  SOURCE("The source"),
  SUMMARY("The modern summary"),
  TRANSCRIBER("The transcriber"),
  COMPILER("The compiler"),
  /** The words run across a quotation mark, or the marks do not show whose they are. */
  UNSURE("The record");

  private final String label;

  Voice(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
