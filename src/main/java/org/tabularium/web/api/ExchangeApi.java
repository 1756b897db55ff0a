package org.tabularium.web.api;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Provenance;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.exchange.ExportFormat;
import org.tabularium.exchange.Exports;
import org.tabularium.exchange.citing.Style;
import org.tabularium.exchange.citing.Work;
import org.tabularium.rules.entry.Replay;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequests;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;
import org.tabularium.web.Citing;
import org.tabularium.web.Downloads;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.Visit;
import org.tabularium.web.crowd.Costly;
import org.tabularium.web.crowd.Download;

/** Citations and exports. */
@Path("/api/v1")
public class ExchangeApi {
  @Inject Citing citing;
  @Inject VisibleCatalogue visible;
  @Inject RulesetLibrary rulesets;
  @Inject Exports exports;
  @Inject Search search;
  @Inject SearchRequests requests;
  @Inject Visit visit;

  @GET
  @Path("evidence/{id}/citation")
  @Costly
  public Response record(@RestPath String id, @Context Parameters parameters) {
    LinkedRecord record = visible.record(id, VisibleCatalogue.revisionIn(parameters));
    return cite(
        citing.record(record),
        parameters,
        parameters.one("style"),
        null,
        format -> evidenceItself(record, format));
  }

  @GET
  @Path("sources/{id}/citation")
  @Costly
  public Response source(@RestPath String id, @Context Parameters parameters) {
    return cite(
        Work.of(visible.source(id)),
        parameters,
        parameters.one("style"),
        Citing.locator(parameters),
        format -> "");
  }

  @GET
  @Path("rulesets/{id}/citation")
  @Costly
  public Response reconstruction(@RestPath String id, @Context Parameters parameters) {
    Replay replay = rulesets.replay(id, parameters.with("format").with(Citing.GAMES_STYLE));
    return cite(
        citing.reconstruction(replay),
        parameters,
        parameters.one(Citing.styleParameter(replay, parameters)),
        null,
        format -> "");
  }

  @GET
  @Path("export")
  @Costly
  public Response export(@Context Parameters parameters) {
    ExportFormat format = parameters.choice("format", ExportFormat.JSONL);
    Exports.Listing listing = parameters.choice("list", Exports.Listing.BOTH);
    List<String> ids = search.ids(requests.read(parameters));
    return Response.ok(
            new Download(
                Download.Kind.EXPORT,
                -1,
                Exports.weight(ids.size()),
                exports.of(ids, format, listing, visit.site())),
            format.mediaType)
        .header(HttpHeaders.CONTENT_DISPOSITION, Downloads.named("tabularium." + format.extension))
        .build();
  }

  /** A style alone asks for an entry, and with pages, for a note. */
  private static Response cite(
      Work work,
      Parameters parameters,
      @Nullable String style,
      @Nullable String locator,
      Function<CitationFormat, String> lead) {
    String asked =
        requireNonNullElse(
            parameters.one("format"),
            locator != null && style != null
                ? "note"
                : style != null ? "entry" : ExportFormat.CSL_JSON.key());
    for (ExportFormat format : ExportFormat.REFERENCES) {
      if (format.key().equals(asked)) {
        return Response.ok(format.cite(work), format.mediaType)
            .header(
                HttpHeaders.CONTENT_DISPOSITION, Downloads.named(work.id + "." + format.extension))
            .build();
      }
    }
    CitationFormat format = CitationFormat.of(asked, style);
    return Response.ok(
            Words.joined(" ", lead.apply(format), format.write(work, locator)) + "\n",
            "text/plain;charset=UTF-8")
        .build();
  }

  /** A footnote names the evidence itself before the record of it. */
  private static String evidenceItself(LinkedRecord record, CitationFormat format) {
    return format.form() == Style.Form.ENTRY
        ? ""
        : Words.joined(
            " ",
            new Provenance(record.evidence()).citation(),
            Citing.sourcesInOrder(record).stream()
                .map(cited -> format.write(Work.of(cited.source()), cited.pages()))
                .collect(joining(" ")));
  }
}
