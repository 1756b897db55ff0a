package org.tabularium.rules;

import java.util.List;
import java.util.stream.Stream;

/** Counts the ways to play a number of turns, the usual check of a move generator. */
public final class Perft {
  private final Rules rules;

  private final List<Turns> turns;
  private final List<State> positions;

  private Perft(Rules rules, int depth) {
    this.rules = rules;

    this.turns = Stream.generate(rules::newTurns).limit(depth + 1L).toList();
    this.positions = Stream.generate(rules::start).limit(depth + 1L).toList();
  }

  /** Turns with the same result count once, and draws by repetition play no part. */
  public static long count(Rules rules, int depth) {
    return new Perft(rules, depth).count(depth);
  }

  private long count(int depth) {
    State position = positions.get(depth);
    if (rules.decided(position) != null) {
      return 0;
    }
    Turns legal = turns.get(depth);
    legal.list(position);
    if (depth == 1) {
      return legal.size();
    }
    long count = 0;
    State next = positions.get(depth - 1);
    for (int i = 0; i < legal.size(); i++) {
      next.copyFrom(position);
      legal.play(i, next);
      count += count(depth - 1);
    }
    return count;
  }
}
