package org.tabularium.web.pages.search;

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
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.language.Splitter;
import org.tabularium.search.Area;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchRequests;
import org.tabularium.storage.Sql;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;
import org.tabularium.web.Downloads;
import org.tabularium.web.Visit;
import org.tabularium.web.charts.Frame;
import org.tabularium.web.charts.Land;
import org.tabularium.web.charts.Viewport;
import org.tabularium.web.crowd.Costly;

/** The search, its help, and the land under its map. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class SearchPages {
  @Inject Search search;
  @Inject SearchRequests requests;
  @Inject Catalogue catalogue;
  @Inject Visit visit;
  @Inject RulesetLibrary rulesets;

  @GET
  @Path("search")
  @Costly(when = "view")
  public TemplateInstance search(@Context Parameters parameters) {
    Integer from = SearchRequests.year(parameters, "from");
    Integer to = SearchRequests.year(parameters, "to");
    if (from != null && to != null && from > to) {
      // Years BCE are easily typed the wrong way round.
      parameters = parameters.with("from", to.toString()).with("to", from.toString());
    }
    SearchRequest request = requests.read(parameters);
    return Templates.search(new SearchView(parameters, request, search, games(request)));
  }

  /** A search still answers while the database is down, but names no game. */
  private List<NamedGame> games(SearchRequest request) {
    if (Splitter.key(request.text()).isEmpty() || request.page() > 1 || visit.isDatabaseDown()) {
      return List.of();
    }
    try {
      return NamedGame.find(request.text(), catalogue.games(), search.overview(), rulesets.list());
    } catch (RuntimeException failure) {
      if (Sql.isOutage(failure)) {
        return List.of();
      }
      throw failure;
    }
  }

  @GET
  @Path("search/spread.svg")
  @Produces("image/svg+xml")
  @Costly
  public Response plate(@Context Parameters parameters) {
    var view = new SearchView(parameters, requests.read(parameters), search, List.of());
    Spreading.Plate plate =
        view.spreading()
            .plate(
                requireNonNullElse(parameters.integer("period-number", 1, 99), 1),
                view.subject(),
                visit.site());
    return Response.ok(Templates.plate(plate).render().strip())
        .type("image/svg+xml;charset=UTF-8")
        .header(
            "Content-Disposition",
            Downloads.named("evidence-" + Words.slug(plate.period().label()) + ".svg"))
        .build();
  }

  @GET
  @Path("search/help")
  public TemplateInstance help() {
    return Templates.searchHelp();
  }

  @GET
  @Path("map/land.svg")
  @Produces("image/svg+xml")
  @Costly
  public Response land(@Context Parameters parameters) {
    var view =
        new Viewport(
            Area.parse(requireNonNullElse(parameters.one("area"), "-180,-90,180,90")),
            parameters.choice("frame", Frame.WIDE));
    return Response.ok(Land.svg(view), "image/svg+xml")
        .header(HttpHeaders.CACHE_CONTROL, "public, max-age=86400")
        .build();
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance search(SearchView view);

    static native TemplateInstance searchHelp();

    static native TemplateInstance plate(Spreading.Plate plate);
  }
}
