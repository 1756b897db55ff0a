package org.tabularium.web.pages.browse;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Accounts;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Witnesses;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.search.GameSummary;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;
import org.tabularium.text.Parameters;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.crowd.Costly;
import org.tabularium.web.pages.board.Reconstruction;
import org.tabularium.web.pages.search.Branch;
import org.tabularium.web.pages.search.Charts;
import org.tabularium.web.pages.search.Spreading;

/** The home page, and the things that records link to: games and places. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class BrowsePages {
  private static final int GAMES_ON_HOME_PAGE = 6;

  @Inject Catalogue catalogue;
  @Inject RulesetLibrary rulesets;
  @Inject Search search;
  @Inject Witnesses witnesses;

  @Inject VisibleCatalogue visible;
  @Inject Accounts accounts;

  @GET
  public TemplateInstance home() {
    SearchResult everything = search.overview();
    Tree<Place> places = search.vocabularies().places();
    Tree<GameType> types = search.vocabularies().gameTypes();
    return Templates.home(
        everything.total(),
        accounts.any(),
        Branch.ofPlaces(places, places.roots(), everything),
        Branch.ofRoots(
            types, everything.counts(Facet.GAME_TYPE), Branch.linkingTo("/search?gameType=")),
        GameCard.sample(
            GameCard.of(catalogue.games(), types, everything, rulesets.latest()),
            GAMES_ON_HOME_PAGE));
  }

  @GET
  @Path("games")
  @Costly
  public TemplateInstance games() {
    Map<Boolean, List<GameCard>> playable =
        GameCard.of(catalogue.games(), catalogue.gameTypes(), search.overview(), rulesets.latest())
            .stream()
            .collect(Collectors.partitioningBy(card -> card.ruleset() != null));
    return Templates.games(
        GameCard.byFamily(playable.getOrDefault(true, List.of())),
        playable.getOrDefault(false, List.of()).stream()
            .sorted(Comparator.comparing(GameCard::slug))
            .toList());
  }

  @GET
  @Path("games/{slug}")
  @Costly
  public TemplateInstance game(@RestPath String slug) {
    GameSummary summary = GameSummary.of(visible.game(slug), catalogue, rulesets, search);
    Tree<Place> places = search.vocabularies().places();
    List<Witnesses.Tie> ties = witnesses.ofGame(slug);
    return Templates.game(
        summary,
        Witnesses.count(slug, summary.found().total(), ties),
        ties,
        new Spreading(
            new Parameters(Map.of("game", List.of(slug))),
            SearchRequest.within(Facet.GAME, slug),
            search),
        catalogue.gameTypes().withAncestors(summary.game().types),
        new Charts(
            new Parameters(Map.of("game", List.of(slug))),
            SearchRequest.within(Facet.GAME, slug),
            search),
        Branch.ofRoots(
            places,
            summary.found().counts(Facet.REGION),
            Branch.linkingTo("/search?game=" + summary.game().slug + "&region=")),
        new SourceLinks(catalogue.sources()),
        Optional.ofNullable(summary.dlp())
            .map(DlpGame.Entry::origin)
            .flatMap(places::resolve)
            .orElse(null),
        Reconstruction.of(summary.rulesets(), QuotedRecords.of(summary.rulesets(), catalogue)));
  }

  @GET
  @Path("places")
  @Costly
  public TemplateInstance places() {
    Tree<Place> places = search.vocabularies().places();
    return Templates.places(Branch.ofPlaces(places, places.roots(), search.overview()));
  }

  @GET
  @Path("places/{slug}")
  public TemplateInstance place(@RestPath String slug) {
    Tree<Place> places = catalogue.places();
    Place place = visible.place(slug);
    SearchResult found = search.find(SearchRequest.within(Facet.REGION, slug));
    return Templates.place(
        place,
        places.withAncestors(place.parents),
        Branch.ofPlaces(places, places.children(slug), found),
        found,
        new Charts(
            new Parameters(Map.of("region", List.of(slug))),
            SearchRequest.within(Facet.REGION, slug),
            search),
        found.counts(Facet.GAME),
        catalogue.games().stream()
            .filter(
                game ->
                    game.originPlace != null
                        && places.withAncestors(List.of(game.originPlace)).stream()
                            .anyMatch(outer -> outer.slug.equals(slug)))
            .toList());
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance game(
        GameSummary view,
        int witnesses,
        List<Witnesses.Tie> ties,
        Spreading spreading,
        List<GameType> types,
        Charts charts,
        List<Branch> regions,
        SourceLinks links,
        @Nullable Place dlpOrigin,
        List<Reconstruction> reconstructions);

    static native TemplateInstance games(List<GameCard.Family> families, List<GameCard> others);

    static native TemplateInstance home(
        int total,
        boolean anyAccount,
        List<Branch> regions,
        List<Branch> gameTypes,
        List<GameCard> games);

    static native TemplateInstance place(
        Place place,
        List<Place> trail,
        List<Branch> within,
        SearchResult found,
        Charts charts,
        List<SearchResult.Count> games,
        List<Game> reputed);

    static native TemplateInstance places(List<Branch> regions);
  }
}
