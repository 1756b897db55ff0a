package org.tabularium.web.pages.play;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.computer.Opponent;
import org.tabularium.rules.entry.Replay;
import org.tabularium.text.Parameters;
import org.tabularium.web.Citing;
import org.tabularium.web.Errors;
import org.tabularium.web.Visit;
import org.tabularium.web.pages.board.BoardDrawing;
import org.tabularium.web.pages.cite.Metadata;

/** The board to play on. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class PlayPages {
  @Inject Catalogue catalogue;
  @Inject RulesetLibrary rulesets;

  @Inject Citing citing;
  @Inject Visit visit;

  @GET
  @Path("play/{id}")
  public Response play(@RestPath String id, @Context Parameters parameters) {
    return page(
        "/play/" + id,
        view(id, parameters),
        parameters,
        view -> Templates.play(view, view.isTrial() ? null : Metadata.of(view.replay(), citing)));
  }

  @GET
  @Path("embed/{id}")
  public Response embed(@RestPath String id, @Context Parameters parameters) {
    return page("/embed/" + id, view(id, parameters), parameters, Templates::embed);
  }

  @GET
  @Path("play/{id}/board.svg")
  @Produces("image/svg+xml")
  public Response diagram(@RestPath String id, @Context Parameters parameters) {
    PlayView view = view(id, parameters);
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

  @GET
  @Path("play/{id}/thumbnail.svg")
  @Produces("image/svg+xml")
  public Response thumbnail(@RestPath String id, @Context Parameters parameters) {
    BoardDrawing board = BoardDrawing.atStart(rulesets.replay(id, parameters).variant());
    return Response.ok(Templates.thumbnail(board).render().strip())
        .type("image/svg+xml;charset=UTF-8")
        .header("Cache-Control", "public, max-age=86400")
        .build();
  }

  /**
   * A throw that is asked for goes into the address, so that reloading the page does not throw
   * again.
   */
  private static Response page(
      String path,
      PlayView view,
      Parameters parameters,
      Function<PlayView, TemplateInstance> template) {
    Replay replay = view.replay();
    if (Boolean.TRUE.equals(parameters.flag(Replay.THROW)) && replay.isThrowDue()) {
      String link =
          replay.parameters(replay.entry().write(Opponent.draw(replay.match()))).link(path);
      return Errors.seeOther(link).header("Cache-Control", "no-store").build();
    }
    return Response.ok(template.apply(view)).build();
  }

  private PlayView view(String id, Parameters parameters) {
    Replay replay = rulesets.replay(id, parameters);
    return new PlayView(replay, parameters, catalogue, rulesets.list());
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance thumbnail(BoardDrawing board);

    static native TemplateInstance diagram(Diagram diagram);

    static native TemplateInstance embed(PlayView view);

    static native TemplateInstance play(PlayView view, @Nullable Metadata metadata);
  }
}
