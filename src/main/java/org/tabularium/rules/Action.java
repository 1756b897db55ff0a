package org.tabularium.rules;

import org.jspecify.annotations.Nullable;

/**
 * One thing that a player does by hand. Its places are names of points or of {@link Tray}s.
 *
 * @param to the place to choose: where the piece goes, or the piece that is taken
 * @param label words for a button, for where choosing a place does not say which action is meant
 */
public record Action(
    Kind kind,
    @Nullable String from,
    @Nullable String to,
    @Nullable String captures,
    String label) {
  /**
   * {@code TAKE} removes a piece without moving one. {@code ENTER} and {@code OFF} use a tray.
   * {@code SOW} goes to where the last seed of its first lap falls.
   */
  public enum Kind {
    PASS,
    PLACE,
    STEP,
    HOP,
    TAKE,
    THROW,
    ENTER,
    OFF,
    SOW
  }
}
