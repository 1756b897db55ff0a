package org.tabularium.rules.kinship;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.IllegalMove;
import org.tabularium.rules.Match;
import org.tabularium.rules.Outcome;
import org.tabularium.rules.Rules;
import org.tabularium.text.Refusal;

/**
 * A move that rival rules answer differently, found by playing the same random games under each.
 *
 * @param position what the move is made from, with {@code toMove} counted from 0
 * @param answers one for each of the rules, in their order
 */
public record Parting(String position, int toMove, String move, List<Answer> answers) {
  /** What one set of rules makes of the move. {@code after} is null where they refuse it. */
  public record Answer(String words, @Nullable String after) {}

  /** A page waits for the search. */
  private static final int MOST_TURNS = 3000;

  private static final int MOST_MOVES = 300;

  /** Empty unless the games have no chance and start alike, and a difference turns up. */
  public static Optional<Parting> of(List<Rules> rivals) {
    boolean startAlike =
        rivals.stream()
                .map(rules -> List.of(rules.board().names(), standing(rules.begin(rules.start()))))
                .distinct()
                .count()
            == 1;
    if (!startAlike || rivals.stream().anyMatch(Rules::hasChance)) {
      return Optional.empty();
    }
    try {
      return search(rivals);
    } catch (Refusal tooManyTurns) {
      return Optional.empty();
    }
  }

  private static Optional<Parting> search(List<Rules> rivals) {
    var random = new SplittableRandom(1);
    for (int turns = 0, game = 0; turns < MOST_TURNS; game++, turns++) {
      List<Match> matches = rivals.stream().map(rules -> rules.begin(rules.start())).toList();
      // Each leads in turn, since it may have moves that the others lack.
      Match leader = matches.get(game % matches.size());
      for (; leader.outcome() == null && turns < MOST_TURNS; turns++) {
        String position = leader.rules().display().write(leader.state());
        int toMove = leader.state().toMove();
        String move = leader.entry().write(leader.turns().draw(random));
        if (differ(matches.stream().map(match -> answer(match, move)).toList())) {
          return at(rivals, position, toMove);
        }
      }
    }
    return Optional.empty();
  }

  /** Begins afresh, as a link will. A move that all allow is the clearer example. */
  private static Optional<Parting> at(List<Rules> rivals, String position, int toMove) {
    Function<Rules, Match> afresh = rules -> rules.begin(rules.display().read(position, toMove));
    return rivals.stream()
        .map(afresh)
        .flatMap(match -> IntStream.range(0, match.turns().size()).mapToObj(match.entry()::write))
        .distinct()
        .limit(MOST_MOVES)
        .map(
            move ->
                new Parting(
                    position,
                    toMove,
                    move,
                    rivals.stream().map(afresh).map(match -> answer(match, move)).toList()))
        .filter(parting -> differ(parting.answers))
        .min(
            Comparator.comparing(
                parting -> parting.answers.stream().anyMatch(each -> each.after == null)));
  }

  private static boolean differ(List<Answer> answers) {
    return answers.stream().map(Answer::after).distinct().count() > 1;
  }

  private static Answer answer(Match match, String move) {
    try {
      String told = match.entry().read(move).play();
      Outcome outcome = match.outcome();
      return new Answer(
          told
              + " "
              + (outcome == null
                  ? match.entry().status()
                  : match.rules().display().describe(outcome, match.state())),
          standing(match));
    } catch (IllegalMove refused) {
      return new Answer(String.valueOf(refused.getMessage()), null);
    }
  }

  private static String standing(Match match) {
    Outcome outcome = match.outcome();
    return match.rules().display().write(match.state())
        + (outcome == null ? " next " + match.state().toMove() : " won " + outcome.winner());
  }
}
