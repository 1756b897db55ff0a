package org.tabularium.selfplay;

import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Outcome;

/**
 * What is kept of one game. Its moves are not, since its number plays it again.
 *
 * @param outcome null for a game that was stopped at the limit of turns
 * @param starter the team that had the first move
 * @param choices the legal turns that there were, added up over the game
 * @param fingerprint equal for games that went through the same positions
 */
record Played(
    int number, @Nullable Outcome outcome, int starter, int turns, long choices, long fingerprint) {
  int winner() {
    return outcome == null ? Outcome.DRAW : outcome.winner();
  }
}
