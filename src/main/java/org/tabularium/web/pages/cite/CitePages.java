package org.tabularium.web.pages.cite;

import static java.util.Objects.requireNonNullElse;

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
import org.tabularium.catalogue.Provenance;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.exchange.Xml;
import org.tabularium.exchange.citing.Style;
import org.tabularium.rules.entry.Replay;
import org.tabularium.text.Parameters;
import org.tabularium.web.Citing;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.crowd.Costly;

/** "Cite this", and unAPI, by which Zotero fetches the same citation. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class CitePages {
  private static final String STYLE = "style";

  @Inject VisibleCatalogue visible;
  @Inject Citing citing;
  @Inject RulesetLibrary rulesets;

  @GET
  @Path("evidence/{id}/cite")
  @Costly
  public TemplateInstance record(@RestPath String id, @Context Parameters parameters) {
    LinkedRecord record = visible.record(id, VisibleCatalogue.revisionIn(parameters));
    return Templates.cite(
        new CitePage(
            "record",
            "/evidence/" + id + "?revision=" + record.revision(),
            new Provenance(record.evidence()).citation(),
            Citing.sourcesInOrder(record).stream()
                .map(
                    cited ->
                        new CitePage.Cited(
                            cited.source().shortName(), Metadata.of(cited.source()), cited.pages()))
                .toList(),
            new CitePage.Cited(id, Metadata.of(record, citing), null),
            style(parameters, STYLE),
            STYLE,
            parameters));
  }

  @GET
  @Path("sources/{id}/cite")
  @Costly
  public TemplateInstance source(@RestPath String id, @Context Parameters parameters) {
    var cited = new CitePage.Cited(id, Metadata.of(visible.source(id)), Citing.locator(parameters));
    return Templates.cite(
        new CitePage(
            "source",
            "/sources/" + id,
            "",
            List.of(),
            cited,
            style(parameters, STYLE),
            STYLE,
            parameters));
  }

  @GET
  @Path("play/{id}/cite")
  @Costly
  public TemplateInstance reconstruction(@RestPath String id, @Context Parameters parameters) {
    Replay replay = rulesets.replay(id, parameters.with(Citing.GAMES_STYLE));
    return Templates.cite(
        new CitePage(
            "reconstruction",
            replay.parameters().link("/play/" + id),
            "",
            List.of(),
            new CitePage.Cited(id, Metadata.of(replay, citing), null),
            style(parameters, Citing.styleParameter(replay, parameters)),
            Citing.GAMES_STYLE,
            replay.parameters()));
  }

  @GET
  @Path("unapi")
  @Produces(MediaType.WILDCARD)
  public Response unapi(@Context Parameters parameters) {
    String id = parameters.one("id");
    String format = parameters.one("format");
    String address = id == null ? "" : UnApiIds.address(id);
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
            .header(
                HttpHeaders.LOCATION, address + (address.contains("?") ? "&" : "?") + "format=ris")
            .build()
        : Response.status(406).build();
  }

  private static Style style(Parameters parameters, String name) {
    return Style.named(requireNonNullElse(parameters.one(name), Style.CHICAGO));
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance cite(CitePage page);
  }
}
