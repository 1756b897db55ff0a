package org.tabularium.search;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.shapes.BoardFinder;
import org.tabularium.rules.shapes.Likeness;
import org.tabularium.rules.shapes.Shape;
import org.tabularium.search.index.Facet;

/** Finds games by a sketch of their board. */
@ApplicationScoped
public class BoardSearch {
  /** A game that is played on a board that was found. */
  public record Played(BoardFinder.Use use, int records) {}

  /** One board. Its games with the most records come first. */
  public record Match(Likeness likeness, List<Played> games) {}

  /**
   * {@code compared} counts the games that have a board, and {@code unsettled} the boards given up
   * on.
   */
  public record Result(List<Match> matches, int compared, int unsettled) {}

  private record Built(List<RulesetLibrary.Listing> of, BoardFinder finder) {}

  @Inject RulesetLibrary library;
  @Inject Search search;

  private @Nullable Built built;

  public Result find(Shape sketch) {
    BoardFinder finder = finder();
    BoardFinder.Found found = finder.find(sketch);
    Map<String, Integer> records = search.overview().countsByValue(Facet.GAME);
    return new Result(
        found.matches().stream()
            .map(
                match ->
                    new Match(
                        match.likeness(),
                        match.uses().stream()
                            .map(use -> new Played(use, records.getOrDefault(use.game(), 0)))
                            .sorted(Comparator.comparingInt(game -> -game.records))
                            .toList()))
            .sorted(
                Comparator.comparingDouble((Match match) -> -match.likeness.rank())
                    .thenComparingInt(match -> -match.games.get(0).records))
            .toList(),
        finder.games().size(),
        found.unsettled());
  }

  public int gamesWithABoard() {
    return finder().games().size();
  }

  private BoardFinder finder() {
    List<RulesetLibrary.Listing> listed = library.list();
    synchronized (this) {
      if (built == null || !built.of.equals(listed)) {
        built = new Built(listed, new BoardFinder(library.latest()));
      }
      return built.finder;
    }
  }
}
