package org.tabularium.web.pages;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import org.tabularium.search.Area;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequests;
import org.tabularium.web.QueryString;
import org.tabularium.web.charts.Frame;
import org.tabularium.web.charts.Land;
import org.tabularium.web.charts.Viewport;

/** The search, its help, and the land under its map. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class SearchPages {
  private final Search search;
  private final SearchRequests requests;

  SearchPages(Search search, SearchRequests requests) {
    this.search = search;
    this.requests = requests;
  }

  @GET
  @Path("search")
  public TemplateInstance search(UriInfo uri) {
    var parameters = QueryString.of(uri);
    Integer from = SearchRequests.year(parameters, "from");
    Integer to = SearchRequests.year(parameters, "to");
    if (from != null && to != null && from > to) {
      // Years BCE are easily typed the wrong way round.
      parameters = parameters.with("from", to.toString()).with("to", from.toString());
    }
    return Templates.search(new SearchView(parameters, requests.read(parameters), search));
  }

  @GET
  @Path("search/help")
  public TemplateInstance help() {
    return Templates.searchHelp();
  }

  @GET
  @Path("map/land.svg")
  @Produces("image/svg+xml")
  public Response land(UriInfo uri) {
    var parameters = QueryString.of(uri);
    var view =
        new Viewport(
            Area.parse(requireNonNullElse(parameters.one("area"), "-180,-90,180,90")),
            parameters.choice("frame", Frame.WIDE));
    return Response.ok(Land.svg(view))
        .header(HttpHeaders.CACHE_CONTROL, "public, max-age=86400")
        .build();
  }
}
