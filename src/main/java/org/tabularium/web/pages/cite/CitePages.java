package org.tabularium.web.pages.cite;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.exchange.Xml;
import org.tabularium.rules.entry.Replay;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parameters;
import org.tabularium.web.Citing;
import org.tabularium.web.VisibleCatalogue;

/** "Cite this", and unAPI, by which Zotero fetches the same citation. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class CitePages {
  @Inject VisibleCatalogue visible;
  @Inject Citing citing;
  @Inject RulesetLibrary rulesets;

  @GET
  @Path("evidence/{id}/cite")
  public TemplateInstance record(@RestPath String id, @Context Parameters parameters) {
    LinkedRecord record = visible.record(id, VisibleCatalogue.revisionIn(parameters));
    return Templates.cite(
        "record",
        "/evidence/" + id + "?revision=" + record.revision(),
        Metadata.of(record, citing),
        record.sources().stream().map(cited -> Metadata.of(cited.source())).toList());
  }

  @GET
  @Path("sources/{id}/cite")
  public TemplateInstance source(@RestPath String id) {
    return Templates.cite("source", "/sources/" + id, Metadata.of(visible.source(id)), List.of());
  }

  @GET
  @Path("play/{id}/cite")
  public TemplateInstance reconstruction(@RestPath String id, @Context Parameters parameters) {
    Replay replay = rulesets.replay(id, parameters);
    return Templates.cite(
        "reconstruction",
        replay.parameters().link("/play/" + id),
        Metadata.of(replay, citing),
        List.of());
  }

  @GET
  @Path("unapi")
  @Produces(MediaType.WILDCARD)
  public Response unapi(@Context Parameters parameters) {
    String id = parameters.one("id");
    String format = parameters.one("format");
    if (id != null && !id.matches("/api/v1/\\w+/[\\w.-]+/citation(?:\\?[\\w=&%,:.*+-]*)?")) {
      throw new NotFound("citation", id);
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

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance cite(
        String noun, String address, Metadata cited, List<Metadata> sources);
  }
}
