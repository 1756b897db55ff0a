package org.tabularium.text;

/** Something wrong in a file that a person wrote, with the place to look. */
public final class Mistake extends RuntimeException {
  private final int line;
  private final String complaint;

  public Mistake(String file, int line, String cause) {
    super(file + ":" + line + ": " + cause, null, false, false);
    this.line = line;
    this.complaint = cause;
  }

  public String complaint() {
    return complaint;
  }

  public int line() {
    return line;
  }

  public String describe() {
    return String.valueOf(getMessage());
  }
}
