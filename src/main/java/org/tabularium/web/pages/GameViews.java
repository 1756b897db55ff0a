package org.tabularium.web.pages;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Map;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.Tree;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.kinship.Relatives;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Era;
import org.tabularium.search.index.Facet;
import org.tabularium.web.Parameters;
import org.tabularium.web.Shelf;

/** Gathers what is known of a game, for its page and for the API. */
@ApplicationScoped
public class GameViews {
  private static final int RECORDS_OF_A_GAME = 10;

  private final Catalogue catalogue;
  private final Shelf shelf;
  private final RulesetLibrary rulesets;
  private final Search search;

  GameViews(Catalogue catalogue, Shelf shelf, RulesetLibrary rulesets, Search search) {
    this.catalogue = catalogue;
    this.shelf = shelf;
    this.rulesets = rulesets;
    this.search = search;
  }

  public GameView of(String slug) {
    Game game = shelf.game(slug);
    SearchRequest evidence = SearchRequest.within(Facet.GAME, slug);
    SearchResult found =
        search.find(evidence.paged(SearchRequest.Order.DATE, 1, RECORDS_OF_A_GAME));
    boolean dated = found.total() > found.count(Facet.PERIOD, Era.UNDATED.slug());
    List<SearchResult.Hit> latest =
        search.find(evidence.paged(SearchRequest.Order.LATEST, 1, dated ? 1 : 0)).hits();
    Tree<Place> places = search.vocabularies().places();
    List<Ruleset> all = rulesets.latest();
    List<Ruleset> own =
        all.stream().filter(ruleset -> ruleset.heading().game().equals(slug)).toList();
    return new GameView(
        game,
        catalogue.dlpEntry(slug).orElse(null),
        catalogue.gameTypes().withAncestors(game.types),
        found,
        dated ? found.hits().get(0) : null,
        latest.isEmpty() ? null : latest.get(0),
        new Charts(new Parameters(Map.of("game", List.of(slug))), evidence, search),
        Branch.ofPlaces(places, places.roots(), found),
        own.stream().map(Reconstruction::of).toList(),
        own.isEmpty() ? new Relatives(List.of(), List.of()) : Relatives.of(own.get(0), all));
  }
}
