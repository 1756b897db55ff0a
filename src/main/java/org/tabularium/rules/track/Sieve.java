package org.tabularium.rules.track;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists a side's steps by bit masks, a bit to a place. It settles the common cases at once, which
 * are a step to an empty place and one onto the side's own piece, and asks {@link Landing} of the
 * rest.
 *
 * <p>It suits two sides whose routes are short single files, and have their common points at the
 * same places. The start is taken to lie just before the first place.
 */
final class Sieve {
  private static final int START_BIT = Track.FIRST - 1;
  private static final long ON_BOARD = -1L << Track.FIRST;

  private final int side;
  private final Landing landing;
  private final Duties duties;

  /** The places that the enemy has too. */
  private final long common;

  /** Where a piece of the side's own bars the way. */
  private final long single;

  private final long onlyFrom;
  private final long queues;

  /** By distance and direction: the places with a step, and those whose step leaves the board. */
  private final long[] able = new long[2 * (Pool.MASK + 1)];

  private final long[] leaving = new long[able.length];

  /** By distance, direction and place. */
  private final long[][] steps = new long[able.length][];

  private Sieve(Runner own, Track enemy) {
    Track track = own.track();
    this.side = own.side();
    this.landing = own.landing();
    this.duties = own.duties();
    this.common = mask(track, place -> !enemy.at(track.points[place]).isEmpty());
    this.single = landing.stacks ? 0 : mask(track, place -> !landing.shared[place]);
    this.onlyFrom = mask(track, place -> duties.onlyFrom[place]);
    this.queues = mask(track, place -> duties.queues[place]);
    for (int row = 0; row < able.length; row++) {
      long[][] table = own.reach().steps(row / 2, row % 2 == 1);
      steps[row] = new long[table == null ? 0 : Long.SIZE];
      for (int place = 0; table != null && place < table.length; place++) {
        if (table[place].length > 0 && place != Track.BAR && !duties.finish[place]) {
          int bit = place == Track.START ? START_BIT : place;
          steps[row][bit] = table[place][0];
          able[row] |= 1L << bit;
          leaving[row] |= Step.to(table[place][0]) < Track.FIRST ? 1L << bit : 0;
        }
      }
    }
  }

  private static long mask(Track track, IntPredicate test) {
    return IntStream.range(Track.FIRST, track.size())
        .filter(test)
        .mapToLong(place -> 1L << place)
        .sum();
  }

  /** Null where the game does not suit it. */
  static @Nullable Sieve of(Runner[] runners, int side) {
    return runners.length == 2 && suits(runners[0], runners[1]) && suits(runners[1], runners[0])
        ? new Sieve(runners[side], runners[1 - side].track())
        : null;
  }

  private static boolean suits(Runner own, Runner enemy) {
    Track track = own.track();
    return track.size() <= Long.SIZE
        && own.reach().isPlainCount()
        && own.landing().isPlain()
        && !own.duties().divides
        && !own.duties().onlyFrom[Track.START]
        && Stream.of(own.landing().sends, own.reach().givesUpTo, own.defence().sentTo)
            .flatMapToInt(IntStream::of)
            .noneMatch(to -> to == Track.BAR)
        && IntStream.range(Track.FIRST, track.size())
            .allMatch(
                place ->
                    track.twins[place] == place
                        && track
                            .next(place, true)
                            .equals(List.of(place + 1 < track.size() ? place + 1 : Track.OFF))
                        && List.of(place).containsAll(enemy.track().at(track.points[place])));
  }

  /** Adds the same steps as {@link Runner#addSteps} would, in the same order. */
  void addSteps(TrackState state, int distance, int slots, boolean back, StepList list) {
    int row = 2 * distance + (back ? 1 : 0);
    long all = state.occupied(side, 0);
    long own = all & ON_BOARD;
    long enemy = state.occupied(1 - side, 0) & common;
    long free = own | (all & 1) << START_BIT;
    if (!duties.none) {
      int bound = state.boundPlace(side);
      free = (own & onlyFrom) != 0 ? own & onlyFrom : bound != 0 ? 1L << bound : free;
      free &= ~(queues & (own | enemy) >>> 1);
    }
    long barred = own & single;
    long open = free & able[row] & ~(back ? barred << distance : barred >>> distance);
    long[] table = steps[row];
    long doubtful = open & (back ? enemy << distance : enemy >>> distance);
    for (doubtful |= landing.bearsOffFreely ? 0 : open & leaving[row];
        doubtful != 0;
        doubtful &= doubtful - 1) {
      int from = Long.numberOfTrailingZeros(doubtful);
      open &= landing.obstacle(state, table[from]) == null ? -1 : ~(1L << from);
    }
    list.addEach(table, open, Step.paid(0, slots));
  }
}
