package org.tabularium.web.pages.search;

import java.util.Comparator;
import java.util.List;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.language.Splitter;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;

/** A game that a search's words name, whether or not any record has them. */
public record NamedGame(Game game, Integer records, List<String> rulesets) {
  private static final int MOST = 5;

  /** One whose whole name was typed comes first, and then the best attested. */
  static List<NamedGame> find(
      String typed,
      List<Game> games,
      SearchResult everything,
      List<RulesetLibrary.Listing> rulesets) {
    String key = Splitter.key(typed);
    List<String> words = List.of(key.split(" ", -1));
    return games.stream()
        .filter(
            game ->
                game.names().stream()
                    .anyMatch(
                        name -> List.of(Splitter.key(name).split(" ", -1)).containsAll(words)))
        .map(
            game ->
                new NamedGame(
                    game,
                    everything.count(Facet.GAME, game.slug),
                    rulesets.stream()
                        .filter(ruleset -> ruleset.game().equals(game.slug))
                        .map(RulesetLibrary.Listing::id)
                        .toList()))
        .sorted(
            Comparator.comparing((NamedGame found) -> !Splitter.key(found.game.name).equals(key))
                .thenComparing(
                    found -> found.game.names().stream().map(Splitter::key).noneMatch(key::equals))
                .thenComparing(found -> -found.records))
        .limit(MOST)
        .toList();
  }
}
