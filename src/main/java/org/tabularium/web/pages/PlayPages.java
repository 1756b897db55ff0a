package org.tabularium.web.pages;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.QuotedRecords;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.rules.entry.Replay;
import org.tabularium.text.Parameters;
import org.tabularium.web.Citing;
import org.tabularium.web.QueryString;
import org.tabularium.web.Visit;

/** The board to play on. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class PlayPages {
  private final Catalogue catalogue;
  private final RulesetLibrary rulesets;

  private final Citing citing;
  private final Visit visit;

  PlayPages(Catalogue catalogue, RulesetLibrary rulesets, Citing citing, Visit visit) {
    this.citing = citing;
    this.visit = visit;
    this.catalogue = catalogue;
    this.rulesets = rulesets;
  }

  @GET
  @Path("play/{id}")
  public TemplateInstance play(@RestPath String id, UriInfo uri) {
    PlayView view = view(id, QueryString.of(uri));
    return Templates.play(view, view.isTrial() ? null : Metadata.of(view.replay(), citing));
  }

  @GET
  @Path("embed/{id}")
  public TemplateInstance embed(@RestPath String id, UriInfo uri) {
    return Templates.embed(view(id, QueryString.of(uri)));
  }

  @GET
  @Path("play/{id}/board.svg")
  @Produces("image/svg+xml")
  public Response diagram(@RestPath String id, UriInfo uri) {
    PlayView view = view(id, QueryString.of(uri));
    String file =
        view.ruleset().id()
            + "-v"
            + view.ruleset().version()
            + "-turn-"
            + view.replay().history().size()
            + ".svg";
    return Response.ok(
            Templates.diagram(Diagram.of(view, visit.site().link(view.link()))).render().strip())
        .type("image/svg+xml;charset=UTF-8")
        .header("Content-Disposition", "inline; filename=\"" + file + "\"")
        .build();
  }

  private PlayView view(String id, Parameters parameters) {
    Replay replay = rulesets.replay(id, parameters);
    return new PlayView(
        replay,
        parameters,
        QuotedRecords.of(replay.variant().clauses(), catalogue),
        rulesets.list());
  }
}
