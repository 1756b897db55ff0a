package org.tabularium.rules;

/** A side's pieces beside the board: those that wait to enter, or those borne off. */
public record Tray(int side, boolean off, int height) {
  /** "start1" or "off2", which no point can be called. */
  public static String name(int side, boolean off) {
    return (off ? "off" : "start") + (side + 1);
  }

  public String name() {
    return name(side, off);
  }
}
