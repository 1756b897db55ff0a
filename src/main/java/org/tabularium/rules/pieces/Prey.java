package org.tabularium.rules.pieces;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tabularium.rules.Mechanism;

/** The enemy pieces that one kind of piece is able to capture. */
final class Prey {
  private final Stated stated;
  private final List<Stated> enemies;
  private final int enemy;
  private final Set<Integer> spared;

  /** For each enemy kind, the points on which it cannot be taken. */
  private final long[][] immune;

  private final boolean isEveryEnemy;

  Prey(Stated stated) {
    this.stated = stated;
    this.enemy = 1 - stated.side;
    this.enemies = stated.enemy().eachKind();
    this.spared =
        stated.read(
            Mechanism.SPARE,
            value ->
                value.words().stream()
                    .map(word -> stated.enemy().kindNamed(word, value))
                    .collect(Collectors.toUnmodifiableSet()),
            Set.of());
    this.immune =
        enemies.stream()
            .map(
                kind ->
                    Bits.of(
                        stated.board,
                        spared.contains(kind.kind())
                            ? stated.everywhere()
                            : kind.points(Mechanism.SAFE)))
            .toArray(long[][]::new);
    this.isEveryEnemy = Stream.of(immune).flatMapToLong(LongStream::of).allMatch(bits -> bits == 0);
  }

  boolean isEveryEnemy() {
    return isEveryEnemy;
  }

  /** Whether an enemy of the first kind is out of reach on a point. */
  boolean isRefuge(int point) {
    return Bits.has(immune[0], point);
  }

  boolean includes(Position position, int point) {
    return position.holds(enemy, point)
        && (isEveryEnemy || !Bits.has(immune[position.kind(point)], point));
  }

  /** Those of some enemies, given as one word of points. */
  long among(Position position, long enemies, int word) {
    long prey = enemies;
    for (long left = isEveryEnemy ? 0 : enemies; left != 0; left &= left - 1) {
      prey &= includes(position, Bits.first(left, word)) ? -1L : ~Long.lowestOneBit(left);
    }
    return prey;
  }

  /** Why an enemy is no prey. */
  Objection against(Position position, int point) {
    Stated victim = enemies.get(position.kind(point));
    return spared.contains(victim.kind())
        ? stated.objection(
            Mechanism.SPARE,
            stated.subject() + " may not capture a " + victim.kinds().get(victim.kind()).one())
        : victim.objection(
            Mechanism.SAFE,
            victim.subject() + " on " + stated.board.name(point) + " cannot be captured");
  }
}
