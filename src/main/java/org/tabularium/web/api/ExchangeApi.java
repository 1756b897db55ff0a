package org.tabularium.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.core.UriInfo;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.exchange.Exports;
import org.tabularium.exchange.Format;
import org.tabularium.exchange.citing.Site;
import org.tabularium.exchange.citing.Style;
import org.tabularium.exchange.citing.Work;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequests;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Citing;
import org.tabularium.web.Downloads;
import org.tabularium.web.QueryString;
import org.tabularium.web.Shelf;
import org.tabularium.web.Visit;

/** Citations and exports. */
@Path("/api/v1")
public class ExchangeApi {
  private final Citing citing;
  private final Shelf shelf;
  private final RulesetLibrary rulesets;
  private final Exports exports;
  private final Search search;
  private final SearchRequests requests;
  private final Visit visit;

  ExchangeApi(
      Citing citing,
      Shelf shelf,
      RulesetLibrary rulesets,
      Exports exports,
      Search search,
      SearchRequests requests,
      Visit visit) {
    this.citing = citing;
    this.shelf = shelf;
    this.rulesets = rulesets;
    this.exports = exports;
    this.search = search;
    this.requests = requests;
    this.visit = visit;
  }

  @GET
  @Path("evidence/{id}/citation")
  public Response record(@RestPath String id, UriInfo uri) {
    return cite(citing.record(shelf.record(id, Shelf.revisionIn(uri))), uri);
  }

  @GET
  @Path("sources/{id}/citation")
  public Response source(@RestPath String id, UriInfo uri) {
    return cite(citing.source(id), uri);
  }

  @GET
  @Path("rulesets/{id}/citation")
  public Response reconstruction(@RestPath String id, UriInfo uri) {
    return cite(
        citing.reconstruction(rulesets.replay(id, QueryString.of(uri).with("format"))), uri);
  }

  @GET
  @Path("export")
  public Response export(UriInfo uri) {
    var parameters = QueryString.of(uri);
    Format format = parameters.choice("format", Format.JSONL);
    Exports.Listing listing = parameters.choice("list", Exports.Listing.BOTH);
    List<String> ids = search.ids(requests.read(parameters));
    Site site = visit.site();
    return Response.ok(
            (StreamingOutput)
                out ->
                    exports.write(
                        ids,
                        format,
                        listing,
                        site,
                        new BufferedWriter(new OutputStreamWriter(out, UTF_8))),
            format.mediaType)
        .header(HttpHeaders.CONTENT_DISPOSITION, Downloads.named("tabularium." + format.extension))
        .build();
  }

  private static Response cite(Work work, UriInfo uri) {
    String asked = requireNonNullElse(QueryString.of(uri).one("format"), Format.CSL_JSON.key());
    for (Format format : Format.REFERENCES) {
      if (format.key().equals(asked)) {
        return Response.ok(format.cite(work), format.mediaType)
            .header(
                HttpHeaders.CONTENT_DISPOSITION, Downloads.named(work.id + "." + format.extension))
            .build();
      }
    }
    return Stream.of(Style.values())
        .filter(style -> Words.key(style).equals(asked))
        .findFirst()
        .map(style -> Response.ok(style.plain(work) + "\n", "text/plain;charset=UTF-8").build())
        .orElseThrow(
            () ->
                new Refusal(
                    "The parameter format must be bibtex, ris, csl-json, chicago, mla or apa, not "
                        + Words.quoted(asked)
                        + "."));
  }
}
