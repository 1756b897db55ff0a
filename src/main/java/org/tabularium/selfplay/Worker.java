package org.tabularium.selfplay;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.tabularium.play.Budget;
import org.tabularium.play.ComputerPlayer;
import org.tabularium.rules.Match;
import org.tabularium.rules.Position;
import org.tabularium.rules.Rules;
import org.tabularium.rules.TurnEntry;

/**
 * Plays the numbered games of one reading, in the same memory. A game follows from the seed and its
 * number alone, whichever worker plays it and whatever that worker played before.
 */
final class Worker {
  private final Method method;

  /** There is no clock. The search's looks at it serve as checkpoints. */
  private final BooleanSupplier outOfTime;

  private final Position start;
  private final Match match;
  private final ComputerPlayer computer;

  Worker(Rules rules, Method method, Runnable checkpoint) {
    this.method = method;
    this.outOfTime =
        () -> {
          checkpoint.run();
          return false;
        };
    this.start = rules.start();
    this.match = new Match(rules, start);
    this.computer =
        new ComputerPlayer(
            rules, Budget.of(method.effort(), method.halvings()), new SplittableRandom(0));
  }

  Played play(int number) {
    return play(number, turn -> {});
  }

  /** A game's turns, in notation. */
  List<String> moves(int number) {
    List<String> moves = new ArrayList<>();
    play(number, turn -> moves.add(new TurnEntry(match).write(turn)));
    return moves;
  }

  private Played play(int number, IntConsumer onChoice) {
    // The seed is scrambled first, or seed 2 would play the games of seed 1, moved up by one.
    var random = new SplittableRandom(new SplittableRandom(method.seed()).nextLong() + number);
    computer.restart(random);
    match.restart(start);
    int turns = 0;
    long choices = 0;
    long fingerprint = 0;
    for (; match.outcome() == null && turns < method.mostTurns(); turns++) {
      choices += match.turns().size();
      int turn = computer.choose(match, outOfTime);
      onChoice.accept(turn);
      match.play(turn);
      fingerprint = 31 * fingerprint + match.position().key();
    }
    return new Played(number, match.outcome(), turns, choices, fingerprint);
  }
}
