package org.tabularium.web.api;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.computer.Comparisons;
import org.tabularium.exchange.ComparisonSheet;
import org.tabularium.selfplay.Comparison;
import org.tabularium.selfplay.Method;
import org.tabularium.text.Parameters;
import org.tabularium.web.Downloads;

/** The results of self-play. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class ComparisonApi {
  /** A run without its results. One that ships with the program has no author or time. */
  public record Listing(
      String run,
      int version,
      List<String> varied,
      Map<String, String> fixed,
      Method method,
      @Nullable String author,
      @Nullable Instant madeAt) {}

  private enum Format {
    JSON,
    CSV
  }

  @Inject RulesetLibrary library;
  @Inject Comparisons comparisons;

  @GET
  @Path("rulesets/{id}/comparisons")
  public List<Listing> list(@RestPath String id, @Context Parameters parameters) {
    return runs(id, parameters).stream()
        .map(
            run ->
                new Listing(
                    run.id(),
                    run.comparison().version(),
                    run.comparison().varied(),
                    run.comparison().fixed(),
                    run.comparison().method(),
                    run.author(),
                    run.madeAt()))
        .toList();
  }

  @GET
  @Path("rulesets/{id}/comparisons/{run}")
  @Produces({MediaType.APPLICATION_JSON, "text/csv"})
  @APIResponse(
      responseCode = "200",
      content = {
        @Content(
            mediaType = MediaType.APPLICATION_JSON,
            schema = @Schema(type = SchemaType.OBJECT)),
        @Content(mediaType = "text/csv")
      })
  public Response get(@RestPath String id, @RestPath String run, @Context Parameters parameters) {
    Comparison results = Comparisons.choose(runs(id, parameters), run).orElseThrow().comparison();
    if (parameters.choice("format", Format.JSON) == Format.JSON) {
      return Response.ok(results.json(), "application/json;charset=UTF-8").build();
    }
    return Response.ok(ComparisonSheet.of(results), "text/csv;charset=UTF-8")
        .header(
            "Content-Disposition",
            Downloads.named(id + "-v" + results.version() + "-self-play-" + run + ".csv"))
        .build();
  }

  private List<Comparisons.Run> runs(String id, Parameters parameters) {
    return comparisons.of(library.linked(id, parameters));
  }
}
