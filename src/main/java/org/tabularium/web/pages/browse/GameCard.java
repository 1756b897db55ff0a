package org.tabularium.web.pages.browse;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;

/** A game in a list. {@code ruleset} is null where it cannot be played. */
public record GameCard(
    String slug, String name, String types, String family, int records, @Nullable Ruleset ruleset) {

  /** Those with a board come first, and of them, those whose rules quote evidence that is held. */
  static List<GameCard> of(
      List<Game> games, Tree<GameType> gameTypes, SearchResult everything, List<Ruleset> rulesets) {
    return games.stream()
        .map(
            game ->
                new GameCard(
                    game.slug,
                    game.name,
                    gameTypes.all(game.types).stream()
                        .map(term -> term.name)
                        .collect(joining(", ")),
                    gameTypes.withAncestors(game.types).stream()
                        .filter(gameTypes.roots()::contains)
                        .map(term -> term.name)
                        .findFirst()
                        .orElse("Other"),
                    everything.count(Facet.GAME, game.slug),
                    rulesets.stream()
                        .filter(ruleset -> ruleset.heading().game().equals(game.slug))
                        .findFirst()
                        .orElse(null)))
        .sorted(
            Comparator.comparing((GameCard card) -> card.ruleset == null)
                .thenComparing(card -> card.records == 0)
                .thenComparing(
                    card -> card.ruleset == null || card.ruleset.quotedRecords().isEmpty()))
        .toList();
  }

  /** The playable games with the most records, from each family in turn. */
  static List<GameCard> sample(List<GameCard> cards, int most) {
    List<GameCard> playable =
        cards.stream()
            .filter(card -> card.ruleset != null)
            .sorted(Comparator.comparingInt(card -> -card.records))
            .toList();
    Map<String, Integer> seen = new HashMap<>();
    Map<GameCard, Integer> rank = new HashMap<>();
    playable.forEach(card -> rank.put(card, seen.merge(card.family, 1, Integer::sum)));
    return playable.stream()
        .sorted(
            Comparator.comparing((GameCard card) -> card.records == 0)
                .thenComparing(card -> rank.getOrDefault(card, 0)))
        .limit(most)
        .toList();
  }

  /** Games of one of the broadest types. */
  public record Family(String name, List<GameCard> games) {}

  static List<Family> byFamily(List<GameCard> cards) {
    return cards.stream()
        .collect(groupingBy(GameCard::family, TreeMap::new, toList()))
        .entrySet()
        .stream()
        .map(family -> new Family(family.getKey(), family.getValue()))
        .toList();
  }
}
