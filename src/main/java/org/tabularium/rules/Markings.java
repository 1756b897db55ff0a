package org.tabularium.rules;

import java.util.List;
import java.util.Map;

/**
 * What the rules add to the picture of a board.
 *
 * @param numbers by point, what it scores
 * @param kinds what piles can be other than ordinary
 */
public record Markings(
    Map<Integer, Integer> numbers, List<Path> paths, List<Mark> marks, List<String> kinds) {
  /** The points that a side's pieces go through, in order. */
  public record Path(int side, List<Integer> points, boolean branch) {}

  /** What sets a point apart. Each has a symbol of its own. */
  public enum Sign {
    AGAIN,
    SAFE,
    SEND,
    HOLD,
    STOP,
    GOAL,
    RESERVED,
    HOSTILE
  }

  /** Points that are marked alike, and what that means. {@code leadsTo} is a point, or NOWHERE. */
  public record Mark(Sign sign, List<Integer> points, int leadsTo, String meaning) {}
}
