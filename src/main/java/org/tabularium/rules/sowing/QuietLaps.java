package org.tabularium.rules.sowing;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells, without sowing, that a turn is one lap and takes nothing. Most turns of a game of single
 * laps are, so they need not be played to be listed.
 */
final class QuietLaps {
  /** By start and number of seeds, where the last falls. It stops short of a whole round. */
  private final int[][] landings;

  /** By hole or store, the counts at which a last seed might capture there. */
  private final Counts[] capturing;

  QuietLaps(Player player, Holes holes) {
    boolean predictable =
        !player.relays()
            && player.inPassing == null
            && player.reversal == null
            && !player.ways.contains(Player.Way.INTO_START)
            && Stream.of(player.captures).noneMatch(Capture::claims)
            && Stream.of(player.bans)
                .allMatch(ban -> ban.lands() == null && ban.captures() != Ban.Captures.NONE);
    this.landings = new int[player.starts.length][];
    Arrays.setAll(
        landings,
        move -> predictable ? round(player.startRoutes[move], player.starts[move]) : new int[0]);
    this.capturing = new Counts[holes.count + 2];
    Arrays.setAll(
        capturing,
        place ->
            new Counts(
                Stream.of(player.captures)
                    .map(Capture::condition)
                    .filter(condition -> place < holes.count && condition.mayApplyIn(place))
                    .mapToLong(condition -> condition.holds.bits())
                    .reduce(0, (some, more) -> some | more),
                ""));
  }

  private static int[] round(Route route, int start) {
    return IntStream.concat(
            IntStream.of(start),
            IntStream.iterate(route.next[start], at -> at != start, at -> route.next[at]))
        .toArray();
  }

  /** False where it cannot tell. */
  boolean isQuiet(SowingState state, int move, int seeds) {
    int[] landing = landings[move];
    return seeds < landing.length
        && !capturing[landing[seeds]].has(state.seeds[landing[seeds]] + 1);
  }
}
