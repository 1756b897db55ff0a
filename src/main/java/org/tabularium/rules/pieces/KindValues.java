package org.tabularium.rules.pieces;

import java.util.SplittableRandom;

/** What each kind of piece is worth beside the ordinary one, judged by how freely it moves. */
final class KindValues {
  private static final int TRIALS = 400;

  /** The share of the starting pieces that stand on the trial boards, as in a middle game. */
  private static final double CROWD = 0.6;

  private KindValues() {}

  /**
   * The first kind is worth {@code ordinary}, and a royal one nothing, since it is never traded.
   */
  static int[] of(PieceRules rules, Army army, int ordinary) {
    int[] values = new int[army.kinds.length];
    values[0] = ordinary;
    double first = values.length == 1 ? 1 : freedom(rules, army, 0);
    for (int kind = 1; kind < values.length; kind++) {
      boolean royal = army.royalty != null && army.royalty.kind == kind;
      values[kind] = royal ? 0 : (int) (ordinary * freedom(rules, army, kind) / first);
    }
    return values;
  }

  /** One more than its mean number of moves, among pieces that are scattered at random. */
  private static double freedom(PieceRules rules, Army army, int kind) {
    var random = new SplittableRandom(1);
    int size = rules.board().size();
    double filled = Math.min(0.5, CROWD * (army.size() + rules.army(1 - army.side).size()) / size);
    int moves = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      Position position = rules.emptyBoard(army.side);
      int from = random.nextInt(size);
      for (int point = 0; point < size; point++) {
        if (point == from) {
          position.put(army.side, point, kind);
        } else if (random.nextDouble() < filled) {
          position.put(random.nextInt(2), point, 0);
        }
      }
      moves += army.kinds[kind].mobility(position, from);
    }
    return 1 + (double) moves / TRIALS;
  }
}
