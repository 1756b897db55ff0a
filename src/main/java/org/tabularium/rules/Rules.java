package org.tabularium.rules;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Words;

/** One reading of a game, of any family. Never changed once made, so threads share it. */
public interface Rules {
  Board board();

  List<Side> sides();

  /** How many parties can win. Side {@code n} belongs to team {@code n % teams()}. */
  default int teams() {
    return sides().size();
  }

  default int team(int side) {
    return side % teams();
  }

  /** For each team, "Light", or for partners, "Red and Yellow". */
  default List<String> teamNames() {
    return IntStream.range(0, teams())
        .mapToObj(
            team ->
                Words.series(
                    members(team).stream().map(side -> sides().get(side).name()).toList(), "and"))
        .toList();
  }

  default List<Integer> members(int team) {
    return IntStream.range(0, sides().size()).filter(side -> team(side) == team).boxed().toList();
  }

  default boolean hasChance() {
    return false;
  }

  /** Whether what is played here counts as a new turn. A throw with its moves is one turn. */
  default boolean beginsTurn(State state) {
    return !hasChance() || state.isChance();
  }

  /** How much there is to work out before play, in points of a plain board. */
  default int size() {
    return board().size();
  }

  State start();

  /** A match that begins at a copy of this state. */
  Match begin(State start);

  Turns newTurns();

  /** How the state alone ends the game, or null where play goes on. */
  @Nullable Outcome decided(State state);

  /** How the game ends where a state has come up so many times, or null where it does not. */
  default @Nullable Outcome repeated(State state, int times) {
    return null;
  }

  Judge judge();

  Display display();

  /** What makes this game resemble others. */
  List<Trait> traits();
}
