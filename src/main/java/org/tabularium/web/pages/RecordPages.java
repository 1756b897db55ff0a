package org.tabularium.web.pages;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.accounts.Accounts;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Diary;
import org.tabularium.catalogue.GameType;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.Tree;
import org.tabularium.curation.Problems;
import org.tabularium.search.Search;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;
import org.tabularium.web.Citing;
import org.tabularium.web.Shelf;
import org.tabularium.web.Visit;

/** The home page, and each record. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class RecordPages {
  private static final int GAMES_ON_HOME_PAGE = 6;

  private final Catalogue catalogue;
  private final RulesetLibrary rulesets;
  private final Search search;

  private final Shelf shelf;
  private final Problems problems;
  private final Accounts accounts;
  private final Citing citing;
  private final Visit visit;

  RecordPages(
      Catalogue catalogue,
      Shelf shelf,
      RulesetLibrary rulesets,
      Search search,
      Problems problems,
      Accounts accounts,
      Citing citing,
      Visit visit) {
    this.citing = citing;
    this.accounts = accounts;
    this.shelf = shelf;
    this.problems = problems;
    this.visit = visit;
    this.catalogue = catalogue;
    this.rulesets = rulesets;
    this.search = search;
  }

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
        GameCard.of(catalogue.games(), types, everything, rulesets.latest()).stream()
            .filter(card -> card.reconstruction() != null)
            .limit(GAMES_ON_HOME_PAGE)
            .toList());
  }

  @GET
  @Path("evidence/{id}")
  public TemplateInstance evidence(@RestPath String id, UriInfo uri) {
    Integer revision = Shelf.revisionIn(uri);
    LinkedRecord latest = shelf.record(id, null);
    LinkedRecord record = revision == null ? latest : shelf.record(id, revision);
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
            search.vocabularies().places().withAncestors(record.evidence().places),
            search
                .vocabularies()
                .gameTypes()
                .withAncestors(
                    record.games().stream().flatMap(game -> game.types.stream()).toList()),
            record.rulesets().stream()
                .map(listed -> Reconstruction.of(rulesets.get(listed.id(), listed.version())))
                .toList(),
            catalogue.origins(id),
            latest.revision(),
            visit.isCurator() ? problems.brokenIn(latest.evidence()) : List.of(),
            Metadata.of(record, citing)));
  }
}
