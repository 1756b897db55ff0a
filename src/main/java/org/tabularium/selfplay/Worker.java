package org.tabularium.selfplay;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.tabularium.play.Budget;
import org.tabularium.play.ComputerPlayer;
import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.rules.State;

/**
 * Plays the numbered games of one reading, in the same memory. A game follows from the seed and its
 * number alone, whichever worker plays it and whatever that worker played before.
 */
final class Worker {
  private final Method method;

  /** There is no clock. The search's looks at it serve as checkpoints. */
  private final BooleanSupplier outOfTime;

  private final Rules rules;
  private final State start;
  private final Match match;
  private final ComputerPlayer computer;

  Worker(Rules rules, Method method, Runnable checkpoint) {
    this.method = method;
    this.outOfTime =
        () -> {
          checkpoint.run();
          return false;
        };
    this.rules = rules;
    this.start = rules.start();
    this.match = rules.begin(start);
    this.computer =
        new ComputerPlayer(
            rules, Budget.of(method.effort(), method.halvings()), new SplittableRandom(0));
  }

  Played play(int number) {
    return play(number, team -> true, turn -> {});
  }

  /** The computer has only the team {@link #seat}, and the others choose at random. */
  Played playAgainstRandom(int number) {
    return play(number, team -> team == seat(rules, number), turn -> {});
  }

  /** It takes each team in turn. */
  static int seat(Rules rules, int number) {
    return number % rules.teams();
  }

  /** A game's turns, in notation. */
  List<String> moves(int number) {
    List<String> moves = new ArrayList<>();
    play(number, team -> true, turn -> moves.add(match.entry().write(turn)));
    return moves;
  }

  private Played play(int number, IntPredicate thinks, IntConsumer onChoice) {
    // The seed is scrambled first, or seed 2 would play the games of seed 1, moved up by one.
    long seed = new SplittableRandom(method.seed()).nextLong() + number;
    computer.restart(new SplittableRandom(seed));
    // The player's lots are apart from the game's, so that it can learn nothing of them.
    var lots = new SplittableRandom(~seed);
    match.restart(start);
    int turns = 0;
    int starter = Outcome.DRAW;
    long choices = 0;
    long fingerprint = 0;
    while (match.outcome() == null) {
      State state = match.state();
      if (rules.beginsTurn(state)) {
        if (turns == method.mostTurns()) {
          break;
        }
        turns++;
      }
      choices += state.isChance() ? 0 : match.turns().size();
      int team = rules.team(state.toMove());
      starter = starter == Outcome.DRAW && !state.isChance() ? team : starter;
      int turn =
          state.isChance() || !thinks.test(team)
              ? match.turns().draw(lots)
              : computer.choose(match, outOfTime);
      onChoice.accept(turn);
      match.play(turn);
      fingerprint = 31 * fingerprint + match.state().key();
    }
    return new Played(number, match.outcome(), starter, turns, choices, fingerprint);
  }
}
