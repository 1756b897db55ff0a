package org.tabularium.web.pages;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Diary;
import org.tabularium.catalogue.GameType;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.Tree;
import org.tabularium.search.Facet;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchResult;
import org.tabularium.web.Parameters;
import org.tabularium.web.SearchRequests;

/** The way in: the home page, the search, and each record. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class RecordPages {
  private static final int GAMES_ON_HOME_PAGE = 6;

  private final Catalogue catalogue;
  private final RulesetLibrary rulesets;
  private final Search search;
  private final SearchRequests requests;

  RecordPages(
      Catalogue catalogue, RulesetLibrary rulesets, Search search, SearchRequests requests) {
    this.catalogue = catalogue;
    this.rulesets = rulesets;
    this.search = search;
    this.requests = requests;
  }

  @GET
  public TemplateInstance home() {
    SearchResult everything = search.find(SearchRequest.everything());
    Tree<Place> places = catalogue.places();
    Tree<GameType> types = catalogue.gameTypes();
    return Templates.home(
        everything.total(),
        Branch.ofPlaces(places, places.roots(), everything),
        Branch.grow(
            types,
            types.roots(),
            everything.counts(Facet.GAME_TYPE),
            slug -> "/search?gameType=" + slug,
            slug -> false),
        GameCard.of(catalogue.games(), types, everything, rulesets.latest()).stream()
            .filter(card -> card.reconstruction() != null)
            .limit(GAMES_ON_HOME_PAGE)
            .toList());
  }

  @GET
  @Path("search")
  public TemplateInstance search(UriInfo uri) {
    var parameters = new Parameters(uri);
    SearchRequest request = requests.read(parameters);
    return Templates.search(
        new SearchView(
            parameters,
            request,
            search.find(request),
            Map.of(Facet.REGION, catalogue.places(), Facet.GAME_TYPE, catalogue.gameTypes())));
  }

  @GET
  @Path("evidence/{id}")
  public TemplateInstance evidence(@RestPath String id) {
    LinkedRecord record = catalogue.record(id);
    Diary diary = catalogue.diaryOf(record.evidence());
    return Templates.evidence(
        new EvidenceView(
            record,
            new RecordText(record.evidence(), List.of(), diary),
            diary.passages().stream()
                .filter(
                    passage ->
                        passage.parts().stream().filter(part -> part.text() != null).count() > 1)
                .toList(),
            catalogue.places().withAncestors(record.evidence().places),
            catalogue
                .gameTypes()
                .withAncestors(
                    record.games().stream().flatMap(game -> game.types.stream()).toList()),
            record.rulesets().stream()
                .map(listed -> Reconstruction.of(rulesets.get(listed.id(), listed.version())))
                .toList(),
            catalogue.origins(id)));
  }
}
