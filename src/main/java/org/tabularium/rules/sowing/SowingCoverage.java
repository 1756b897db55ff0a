package org.tabularium.rules.sowing;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.statement.Statements;
import org.tabularium.text.Words;

/** Makes sure that the clauses of a sowing game leave nothing to be assumed. */
final class SowingCoverage {
  private SowingCoverage() {}

  /** What the other keys cannot be read without. */
  static void checkEssentials(Statements statements) {
    Map<Mechanism, String> needed = new LinkedHashMap<>();
    needed.put(Mechanism.SEEDS, "each side's seeds");
    needed.put(Mechanism.FIRST, "who is first");
    needed.put(Mechanism.DIRECTION, "which way each side sows");
    needed.put(Mechanism.BLOCKED, "a side that cannot move");
    needed.forEach(
        (key, what) -> {
          if (statements.find(key, 0).isEmpty() || statements.find(key, 1).isEmpty()) {
            statements.uncovered(what, Words.key(key));
          }
        });
  }

  static void check(SowingRules rules, Statements statements) {
    Ending ending = rules.ending;
    if (!ending.counts
        && (ending.limits.length > 0
            || Stream.of(ending.blocked).anyMatch(blocked -> blocked != Ending.Blocked.LOSES))) {
      statements.uncovered("who wins", "win");
    }
    if (ending.counts && !statements.has(Mechanism.REST)) {
      statements.uncovered("the seeds that are left at the end", "rest");
    }
    if (ending.repetitions == 0 && ending.quietTurns == 0) {
      statements.uncovered("a game that goes on for ever", "quiet repetition");
    }
    if (Stream.of(rules.players).anyMatch(Player::relays) && !statements.has(Mechanism.ENDLESS)) {
      statements.uncovered("a relay that never ends", "endless");
    }
    statements.blameIf(
        rules.again.contains(SowingRules.Again.STORE)
            && Stream.of(rules.players)
                .noneMatch(player -> player.ways.contains(Player.Way.INTO_STORE)),
        Mechanism.AGAIN,
        0,
        "waits for a last seed in the store, which needs \"sow: into-store\"");
    statements.blameIf(
        rules.keepsFrom > 0 && Stream.of(rules.players).noneMatch(Player::choosesDirection),
        Mechanism.KEEP_DIRECTION,
        0,
        "needs a choice of direction, as in \"direction: either\"");
    for (Player player : rules.players) {
      statements.blameIf(
          player.allCaptures().anyMatch(Capture::optional)
              && (player.relay == null || player.relay.from() != Place.HOLE),
          Mechanism.TAKE,
          player.side,
          "can be optional only in place of \"relay: last\"");
      statements.blameIf(
          player.allCaptures().anyMatch(Capture::optional)
              && player.choosesDirection()
              && player.reversal == null,
          Mechanism.TAKE,
          player.side,
          "can be optional only where the direction is fixed");
      statements.blameIf(
          player.ways.containsAll(Set.of(Player.Way.SKIP_START, Player.Way.SKIP_LIFTED)),
          Mechanism.SOW,
          player.side,
          "skips either the starting hole or the hole last lifted");
    }
    if (rules.begin(rules.start()).outcome() != null) {
      statements.inGeneral("the game is over before its first move");
    }
  }
}
