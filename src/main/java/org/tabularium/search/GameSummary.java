package org.tabularium.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.kinship.Relatives;
import org.tabularium.search.index.Era;
import org.tabularium.search.index.Facet;

/**
 * What the archive knows of a game.
 *
 * @param dlp null until the DLP's database has been imported
 * @param earliest with {@code latest}, null where no record of the game has a year
 */
public record GameSummary(
    Game game,
    DlpGame.@Nullable Entry dlp,
    SearchResult found,
    SearchResult.@Nullable Hit earliest,
    SearchResult.@Nullable Hit latest,
    List<Ruleset> rulesets,
    Relatives relatives) {
  private static final int RECORDS_LISTED = 10;
  private static final int SOURCES_LISTED = 10;

  /** The most cited first. */
  public List<SearchResult.Count> mainSources() {
    return found.counts(Facet.SOURCE).stream().limit(SOURCES_LISTED).toList();
  }

  public List<SearchResult.Count> otherSources() {
    return found.counts(Facet.SOURCE).stream().skip(SOURCES_LISTED).toList();
  }

  public static GameSummary of(
      Game game, Catalogue catalogue, RulesetLibrary library, Search search) {
    SearchRequest evidence = SearchRequest.within(Facet.GAME, game.slug);
    SearchResult found = search.find(evidence.paged(SearchRequest.Order.DATE, 1, RECORDS_LISTED));
    boolean dated = found.total() > found.count(Facet.PERIOD, Era.UNDATED.slug());
    List<Ruleset> all = library.latest();
    List<Ruleset> own =
        all.stream().filter(ruleset -> ruleset.heading().game().equals(game.slug)).toList();
    return new GameSummary(
        game,
        catalogue.dlpEntry(game.slug).orElse(null),
        found,
        dated ? found.hits().get(0) : null,
        dated ? search.find(evidence.paged(SearchRequest.Order.LATEST, 1, 1)).hits().get(0) : null,
        own,
        own.isEmpty() ? new Relatives(List.of(), List.of()) : Relatives.of(own.get(0), all));
  }
}
