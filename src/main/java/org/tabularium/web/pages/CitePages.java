package org.tabularium.web.pages;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.exchange.Xml;
import org.tabularium.rules.entry.Replay;
import org.tabularium.web.Citing;
import org.tabularium.web.QueryString;
import org.tabularium.web.Shelf;

/** "Cite this", and unAPI, by which Zotero fetches the same citation. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class CitePages {
  private final Shelf shelf;
  private final Citing citing;
  private final RulesetLibrary rulesets;

  CitePages(Shelf shelf, Citing citing, RulesetLibrary rulesets) {
    this.shelf = shelf;
    this.citing = citing;
    this.rulesets = rulesets;
  }

  @GET
  @Path("evidence/{id}/cite")
  public TemplateInstance record(@RestPath String id, UriInfo uri) {
    LinkedRecord record = shelf.record(id, Shelf.revisionIn(uri));
    return Templates.cite(
        "record",
        "/evidence/" + id + "?revision=" + record.revision(),
        Metadata.of(record, citing),
        record.sources().stream().map(cited -> Metadata.of(cited.source())).toList());
  }

  @GET
  @Path("sources/{id}/cite")
  public TemplateInstance source(@RestPath String id) {
    return Templates.cite("source", "/sources/" + id, Metadata.of(shelf.source(id)), List.of());
  }

  @GET
  @Path("play/{id}/cite")
  public TemplateInstance reconstruction(@RestPath String id, UriInfo uri) {
    Replay replay = rulesets.replay(id, QueryString.of(uri));
    return Templates.cite(
        "reconstruction",
        replay.parameters().link("/play/" + id),
        Metadata.of(replay, citing),
        List.of());
  }

  @GET
  @Path("unapi")
  @Produces(MediaType.WILDCARD)
  public Response unapi(UriInfo uri) {
    var parameters = QueryString.of(uri);
    String id = parameters.one("id");
    String format = parameters.one("format");
    if (id != null && !id.matches("/api/v1/\\w+/[\\w.-]+/citation(?:\\?[\\w=&%,:.*+-]*)?")) {
      throw new NotHeld("citation", id);
    }
    if (id == null || format == null) {
      Xml formats = id == null ? new Xml().open("formats") : new Xml().open("formats", "id", id);
      formats.open("format", "name", "ris", "type", "application/x-research-info-systems");
      return Response.status(id == null ? 200 : 300)
          .type("application/xml")
          .entity(formats.finish())
          .build();
    }
    return format.equals("ris")
        ? Response.status(302)
            .header(HttpHeaders.LOCATION, id + (id.contains("?") ? "&" : "?") + "format=ris")
            .build()
        : Response.status(406).build();
  }
}
