package org.tabularium.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step in the course of a turn, for showing it. Its places are names of points or of {@link
 * Tray}s.
 *
 * @param from null for the hand
 * @param to where they all go, or none for the hand; in sowing, a place for each
 */
public record Transfer(Kind kind, int count, @Nullable String from, List<String> to) {
  public enum Kind {
    LIFT,
    SOW,
    TAKE,
    SHIFT
  }
}
