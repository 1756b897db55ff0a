package org.tabularium.web.pages.evidence;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Witnesses;
import org.tabularium.catalogue.diary.Diary;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.PlaceOffers;
import org.tabularium.curation.Problems;
import org.tabularium.curation.SourceOffers;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.search.Search;
import org.tabularium.text.Parameters;
import org.tabularium.web.Citing;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.Visit;
import org.tabularium.web.pages.board.Reconstruction;
import org.tabularium.web.pages.cite.Metadata;

/** A record's page. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class RecordPages {
  @Inject Catalogue catalogue;
  @Inject RulesetLibrary rulesets;
  @Inject Search search;

  @Inject VisibleCatalogue visible;
  @Inject Problems problems;

  @Inject Citing citing;
  @Inject Witnesses witnesses;
  @Inject Visit visit;

  @GET
  @Path("evidence/{id}")
  public TemplateInstance evidence(@RestPath String id, @Context Parameters parameters) {
    Integer revision = VisibleCatalogue.revisionIn(parameters);
    LinkedRecord latest = visible.record(id, null);
    LinkedRecord record = revision == null ? latest : visible.record(id, revision);
    List<Ruleset> offered = rulesets.get(record.rulesets());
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
            search.vocabularies().placesOf(record),
            search.vocabularies().typesOf(record),
            Reconstruction.of(offered, QuotedRecords.of(offered, catalogue)),
            catalogue.origins(id),
            latest.revision(),
            visit.isCurator() ? problems.brokenIn(latest.evidence()) : List.of(),
            visit.isCurator() ? new SourceOffers(catalogue.sources()).to(latest) : List.of(),
            visit.isCurator() && record.revision() == latest.revision() && latest.places().isEmpty()
                ? new PlaceOffers(search.vocabularies().places()).held(latest.evidence().location)
                : List.of(),
            witnesses.of(record, visit.isCurator()),
            Metadata.of(record, citing)));
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance evidence(EvidenceView view);
  }
}
