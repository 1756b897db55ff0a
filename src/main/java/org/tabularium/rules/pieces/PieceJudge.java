package org.tabularium.rules.pieces;

import static java.lang.Long.bitCount;

import java.util.Arrays;
import java.util.Set;
import org.tabularium.rules.Judge;
import org.tabularium.rules.State;

/** Weighs pieces, freedom to move and progress, as far as the rules make each count. */
final class PieceJudge implements Judge {
  private static final int PIECE = 100;

  /**
   * What a side's pieces are worth together, where it has too few for {@link #PIECE} to add up to
   * this.
   */
  private static final int ARMY = 800;

  /** The cost of having no move left. Each move that a side does have takes some of it away. */
  private static final int TRAPPED = 1200;

  /** The same, for a royal piece alone. */
  private static final int ROYAL_TRAPPED = 200;

  private static final int MOVE = 3;
  private static final int OPEN_LINE = 20;
  private static final int ROW_ADVANCED = 6;
  private static final int ROW_TOWARDS_PROMOTION = 3;
  private static final int POINT_SCORED = 12;
  private static final int STEP_FROM_GOAL = 25;
  private static final int STEP_FROM_QUARRY = 2;

  private final PieceRules rules;
  private final Distances distances;
  private final int[] ordinaryValues = new int[2];

  /** By side, kind and point: what a piece is worth there beyond an ordinary one. */
  private final int[][][] extras = new int[2][][];

  /** By side, kind and point: how far the nearest goal is. Empty for a side that has none. */
  private final int[][][] toGoal = new int[2][][];

  private final int[][] toFill = new int[2][];
  private final boolean[] capturesInPlace = new boolean[2];
  private final boolean[] capturesAtAll = new boolean[2];

  PieceJudge(PieceRules rules) {
    this.rules = rules;
    this.distances = new Distances(rules.board());
    for (int side = 0; side < 2; side++) {
      Army army = rules.army(side);
      int spare = army.size() - Math.max(0, army.losesWithAtMost);
      ordinaryValues[side] = Math.max(PIECE, ARMY / Math.max(1, spare));
      extras[side] = extras(army, KindValues.of(rules, army, ordinaryValues[side]));
      toFill[side] = army.course.toFill.stream().mapToInt(point -> point).toArray();
      toGoal[side] =
          army.course.goals.stream().allMatch(Set::isEmpty)
              ? new int[0][]
              : army.course.goals.stream().map(distances::toNearest).toArray(int[][]::new);
      capturesInPlace[side] = army.capturesByAnyBut(Captures.By.LINE);
      capturesAtAll[side] = army.capturesByAnyBut();
    }
  }

  private int[][] extras(Army army, int[] values) {
    int[][] extra = new int[values.length][rules.board().size()];
    for (int kind = 0; kind < values.length; kind++) {
      int value = values[kind];
      boolean gains =
          army.kinds[kind].promotions().stream().anyMatch(next -> values[next.to()] > value);
      Arrays.setAll(
          extra[kind],
          point ->
              value - values[0] + (gains ? ROW_TOWARDS_PROMOTION * army.course.rank(point) : 0));
    }
    return extra;
  }

  @Override
  public int value(State state, int side) {
    var position = (Position) state;
    return standing(position, side) - standing(position, 1 - side);
  }

  private int standing(Position position, int side) {
    Army own = rules.army(side);
    int value = material(position, own);
    if (canBeTrapped(own) && position.inHand(side) == 0) {
      value -= TRAPPED / (2 + rules.mobility(position, side));
    }
    int royal = royalPoint(position, own);
    if (royal >= 0) {
      value -= ROYAL_TRAPPED / (2 + own.kindAt(position, royal).mobility(position, royal));
    }
    if (own.lines.length > 0) {
      value += OPEN_LINE * rules.openLines(position, side) + MOVE * rules.mobility(position, side);
    }
    if (own.course.rewardsAdvance()) {
      value +=
          ROW_ADVANCED * own.course.advance(position) + POINT_SCORED * own.course.score(position);
    } else {
      value -= STEP_FROM_QUARRY * stepsFromQuarry(position, side);
    }
    for (int point : toFill[side]) {
      value -= STEP_FROM_GOAL * distances.toNearest(point, position, side);
    }
    return value - STEP_FROM_GOAL * stepsFromGoal(position, side);
  }

  private int material(Position position, Army army) {
    int side = army.side;
    int value = ordinaryValues[side] * position.remaining(side);
    for (int at = army.kinds.length > 1 ? position.next(side, 0) : -1;
        at >= 0;
        at = position.next(side, at + 1)) {
      value += extras[side][position.kind(at)][at];
    }
    for (int word = 0; word < position.words(); word++) {
      value -=
          ordinaryValues[side] / 2 * bitCount(position.marked(word) & position.mask(side, word));
    }
    return value;
  }

  private static int royalPoint(Position position, Army army) {
    for (int word = 0; army.royalty != null && word < position.words(); word++) {
      long royals = position.mask(army.side, army.royalty.kind, word);
      if (royals != 0) {
        return Bits.first(royals, word);
      }
    }
    return -1;
  }

  private int stepsFromGoal(Position position, int side) {
    if (toGoal[side].length == 0 || position.onBoard(side) == 0) {
      return 0;
    }
    int nearest = Byte.MAX_VALUE;
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      nearest = Math.min(nearest, toGoal[side][position.kind(at)][at]);
    }
    return nearest;
  }

  /** The quarry is the enemy's royal piece where it has one, and otherwise its nearest. */
  private int stepsFromQuarry(Position position, int side) {
    if (!pursues(position, side)) {
      return 0;
    }
    int royal = royalPoint(position, rules.army(1 - side));
    int steps = 0;
    for (int at = position.next(side, 0); at >= 0; at = position.next(side, at + 1)) {
      steps +=
          position.height(at)
              * (royal >= 0
                  ? distances.between(at, royal)
                  : distances.toNearest(at, position, 1 - side));
    }
    return steps;
  }

  /** A side must close in if it wins by trapping, or captures and has no reason to fear a fight. */
  private boolean pursues(Position position, int side) {
    if (!capturesInPlace[side]) {
      return canBeTrapped(rules.army(1 - side));
    }
    return !capturesAtAll[1 - side] || position.remaining(side) > position.remaining(1 - side);
  }

  private static boolean canBeTrapped(Army army) {
    return army.blocked == Army.Blocked.LOSES || army.removedWhenHemmed;
  }
}
