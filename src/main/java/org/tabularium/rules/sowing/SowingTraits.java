package org.tabularium.rules.sowing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.rules.Trait;
import org.tabularium.text.Words;

/** What a sowing game has in common with others. Each trait reads after "as such a game, but". */
final class SowingTraits {
  private SowingTraits() {}

  static List<Trait> of(SowingRules rules) {
    Player player = rules.players[0];
    Holes holes = rules.holes;
    List<Trait> traits = new ArrayList<>();
    traits.add(Trait.defining("seeds are sown from hole to hole"));
    traits.add(new Trait("the board has " + holes.rows + " rows", 4, "rows"));
    traits.add(new Trait("a row has " + holes.count / holes.rows + " holes", 1, "holes"));
    traits.add(
        new Trait("there are " + IntStream.of(rules.start().seeds).sum() + " seeds", 1, "seeds"));
    traits.add(new Trait(direction(rules, player), 1, "direction"));
    traits.add(
        new Trait(
            player.relay == null
                ? "a turn is one lap"
                : "sowing goes on from the "
                    + (player.relay.from() == Place.HOLE ? "last" : "next")
                    + " hole",
            4,
            "relay"));
    player.ways.forEach(way -> traits.add(Trait.detail(way.words)));
    Stream.of(player.captures)
        .forEach(
            capture ->
                traits.add(
                    new Trait(
                        capture.words("a last seed"), 4, capture.claims() ? "claim" : "take")));
    if (player.inPassing != null) {
      traits.add(new Trait(player.inPassing.words("a passing seed"), 2, "passing"));
    }
    Stream.of(player.bans)
        .forEach(
            ban ->
                traits.add(
                    Trait.detail(
                        ban.condition().where().replace("any hole", "a hole")
                            + " "
                            + ban.words())));
    if (player.feed != Player.Feed.NO) {
      traits.add(Trait.detail("a side must leave the other something to play"));
    }
    if (Stream.of(rules.players).anyMatch(each -> each.preparations.length > 0)) {
      traits.add(Trait.detail("the board is prepared by special turns"));
    }
    if (player.truce > 0) {
      traits.add(Trait.detail("nothing is taken at first"));
    }
    rules.again.forEach(
        again ->
            traits.add(
                Trait.detail(
                    (again == SowingRules.Again.STORE ? "a last seed in the store" : "a capture")
                        + " earns another turn")));
    traits.add(
        new Trait(
            switch (rules.ending.blocked[0]) {
              case ENDS -> "the game ends when a side cannot move";
              case PASSES -> "a side that cannot move passes";
              case LOSES -> "a side that cannot move loses";
            },
            1,
            "blocked"));
    return traits.stream().distinct().toList();
  }

  private static String direction(SowingRules rules, Player player) {
    if (Stream.of(player.startRoutes).distinct().count() == 1) {
      return "sowing goes " + Words.key(player.startRoutes[0].direction);
    }
    if (player.reversal != null) {
      return "sowing may turn back to capture";
    }
    return rules.keepsFrom > 0
        ? "the direction is chosen once"
        : player.starts.length == 2 * IntStream.of(player.starts).distinct().count()
            ? "sowing goes either way"
            : "the direction depends on the hole";
  }
}
