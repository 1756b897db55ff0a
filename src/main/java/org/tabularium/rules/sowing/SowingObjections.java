package org.tabularium.rules.sowing;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Mechanism;

/** Says which rule keeps a hole from being sown, in a state whose turns have been listed. */
record SowingObjections(SowingRules rules, SowingState state, SowingTurns turns) {
  /** {@code meant} are the side's starts that the move could stand for. None is legal. */
  IllegalMove against(String text, int hole, List<Integer> meant) {
    Player player = rules.players[state.toMove];
    String name = rules.holes.name(hole);
    if (!player.lifts[hole]) {
      return because(
          text,
          name + " is not a hole that " + rules.sides().get(player.side).name() + " may lift",
          Mechanism.LIFT);
    }
    if (state.isClaimed(hole)) {
      return because(text, name + " has been claimed, and cannot be lifted", Mechanism.CLAIM);
    }
    if (state.seeds[hole] == 0) {
      return because(text, name + " is empty", Mechanism.LIFT);
    }
    if (meant.isEmpty()) {
      return because(text, name + " is sown the other way", Mechanism.DIRECTION);
    }
    Route route =
        meant.stream()
            .map(move -> player.startRoutes[move])
            .filter(each -> state.mayGo(player.side, each.direction))
            .findFirst()
            .orElse(null);
    return route == null
        ? because(
            text, "the other direction has been chosen for this game", Mechanism.KEEP_DIRECTION)
        : against(text, player, route, hole);
  }

  private IllegalMove against(String text, Player player, Route route, int hole) {
    var sower = new Sower(rules, player.side, null);
    SowingState after = state.copy();
    sower.sow(after, route, hole);
    Ban broken =
        IntStream.range(0, player.bans.length)
            .filter(i -> (SowingTurns.weight(player.bans[i], i) & ~turns.excused()) != 0)
            .filter(
                i -> player.bans[i].objectsTo(after, sower, i, rules.holes.owned[1 - player.side]))
            .mapToObj(i -> player.bans[i])
            .filter(ban -> ban.concerns(state, route, hole))
            .min(Comparator.comparing(Ban::yields))
            .orElse(null);
    if (broken != null) {
      return new IllegalMove(
          text,
          rules.holes.name(hole) + " " + broken.words(),
          Mechanism.FORBID,
          player.side,
          broken.entry());
    }
    if (player.isReversed(route)) {
      return because(
          text,
          "a lap goes that way only where the rule allows, and only to capture",
          Mechanism.REVERSE);
    }
    return sower.endless && rules.ending.endless == Ending.Endless.FORBIDDEN
        ? because(text, "the sowing would never end", Mechanism.ENDLESS)
        : because(
            text,
            "it leaves " + rules.sides().get(1 - player.side).name() + " nothing to play",
            Mechanism.FEED);
  }

  private IllegalMove because(String text, String why, Mechanism rule) {
    return new IllegalMove(text, why, rule, state.toMove);
  }
}
