package org.tabularium.web.pages;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.Source;
import org.tabularium.catalogue.Tree;
import org.tabularium.search.GameSummary;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchRequests;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;
import org.tabularium.text.Parameters;
import org.tabularium.web.QueryString;
import org.tabularium.web.Shelf;

/** The things that records link to: games, places and sources. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class IndexPages {

  private static final int RECORDS_OF_A_SOURCE = 200;

  private final Catalogue catalogue;
  private final RulesetLibrary rulesets;
  private final Search search;

  private final Shelf shelf;

  IndexPages(Catalogue catalogue, Shelf shelf, RulesetLibrary rulesets, Search search) {

    this.shelf = shelf;
    this.catalogue = catalogue;
    this.rulesets = rulesets;
    this.search = search;
  }

  @GET
  @Path("games")
  public TemplateInstance games() {
    Map<Boolean, List<GameCard>> playable =
        GameCard.of(catalogue.games(), catalogue.gameTypes(), search.overview(), rulesets.latest())
            .stream()
            .collect(Collectors.partitioningBy(card -> card.reconstruction() != null));
    return Templates.games(
        playable.getOrDefault(true, List.of()),
        playable.getOrDefault(false, List.of()).stream()
            .sorted(Comparator.comparing(GameCard::slug))
            .toList());
  }

  @GET
  @Path("games/{slug}")
  public TemplateInstance game(@RestPath String slug) {
    GameSummary summary = GameSummary.of(shelf.game(slug), catalogue, rulesets, search);
    Tree<Place> places = search.vocabularies().places();
    return Templates.game(
        summary,
        catalogue.gameTypes().withAncestors(summary.game().types),
        new Charts(
            new Parameters(Map.of("game", List.of(slug))),
            SearchRequest.within(Facet.GAME, slug),
            search),
        Branch.ofPlaces(places, places.roots(), summary.found()),
        summary.rulesets().stream().map(Reconstruction::of).toList());
  }

  @GET
  @Path("places")
  public TemplateInstance places() {
    Tree<Place> places = search.vocabularies().places();
    return Templates.places(Branch.ofPlaces(places, places.roots(), search.overview()));
  }

  @GET
  @Path("places/{slug}")
  public TemplateInstance place(@RestPath String slug) {
    Tree<Place> places = catalogue.places();
    Place place = places.find(slug).orElseThrow(() -> new NotHeld("place", slug));
    SearchResult found = search.find(SearchRequest.within(Facet.REGION, slug));
    return Templates.place(
        place,
        places.withAncestors(place.parents),
        Branch.ofPlaces(places, places.children(slug), found),
        found,
        found.counts(Facet.GAME),
        catalogue.games().stream()
            .filter(
                game ->
                    game.originPlace != null
                        && places.withAncestors(List.of(game.originPlace)).contains(place))
            .toList());
  }

  @GET
  @Path("sources")
  public TemplateInstance sources() {
    Map<String, Integer> counts = new HashMap<>();
    search
        .overview()
        .counts(Facet.SOURCE)
        .forEach(count -> counts.put(count.value(), count.count()));
    return Templates.sources(catalogue.sources(), counts);
  }

  @GET
  @Path("sources/{id}")
  public TemplateInstance source(@RestPath String id, UriInfo uri) {
    Source source = shelf.source(id);
    var parameters = QueryString.of(uri);
    SearchRequest request =
        SearchRequest.within(Facet.SOURCE, id)
            .paged(SearchRequest.Order.DATE, SearchRequests.page(parameters), RECORDS_OF_A_SOURCE);
    SearchResult found = search.find(request);
    Map<String, String> pages = new HashMap<>();
    for (LinkedRecord record :
        catalogue.records(found.hits().stream().map(SearchResult.Hit::id).toList())) {
      record.sources().stream()
          .filter(cited -> cited.source().id.equals(id) && cited.pages() != null)
          .forEach(cited -> pages.put(record.id(), cited.pages()));
    }
    return Templates.source(
        new SourceView(
            source,
            found,
            pages,
            Paging.of(request, found.total(), parameters, "/sources/" + id),
            catalogue.gamesCiting(source)));
  }
}
