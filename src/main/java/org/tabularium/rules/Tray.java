package org.tabularium.rules;

/**
 * A side's pieces beside the board: those that wait to enter, or those borne off or stored.
 *
 * @param end -1 or 1 for a store at the left or right end of the board, and 0 for any other tray
 */
public record Tray(int side, boolean off, int height, int end) {
  public Tray(int side, boolean off, int height) {
    this(side, off, height, 0);
  }

  /** "start1" or "off2", which no point can be called. */
  public static String name(int side, boolean off) {
    return (off ? "off" : "start") + (side + 1);
  }

  public String name() {
    return name(side, off);
  }
}
