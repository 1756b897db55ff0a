package org.tabularium.web.pages.browse;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.rules.format.Basis;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;
import org.tabularium.web.pages.board.Reconstruction;

/** A game in a list. {@code reconstruction} is null where it cannot be played. */
public record GameCard(
    String slug, String name, String types, int records, @Nullable Reconstruction reconstruction) {
  /** Those with a board come first, and of them, those whose rules quote the evidence. */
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
                    everything.count(Facet.GAME, game.slug),
                    rulesets.stream()
                        .filter(ruleset -> ruleset.heading().game().equals(game.slug))
                        .findFirst()
                        .map(Reconstruction::of)
                        .orElse(null)))
        .sorted(
            Comparator.comparing((GameCard card) -> card.reconstruction() == null)
                .thenComparing(card -> !card.quotesEvidence())
                .thenComparing(card -> card.records() == 0))
        .toList();
  }

  private boolean quotesEvidence() {
    return reconstruction != null
        && Stream.of(Basis.ATTESTED, Basis.SUMMARISED)
            .anyMatch(basis -> reconstruction.bases().getOrDefault(basis, 0) > 0);
  }
}
