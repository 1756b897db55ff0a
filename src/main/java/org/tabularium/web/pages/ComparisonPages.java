package org.tabularium.web.pages;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.catalogue.Revision;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.computer.Comparisons;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.web.QueryString;

/** How a reconstruction's readings fare in self-play. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
public class ComparisonPages {
  private final RulesetLibrary rulesets;
  private final Comparisons comparisons;

  ComparisonPages(RulesetLibrary rulesets, Comparisons comparisons) {
    this.rulesets = rulesets;
    this.comparisons = comparisons;
  }

  @GET
  @Path("play/{id}/compare")
  public TemplateInstance compare(@RestPath String id, UriInfo uri) {
    var parameters = QueryString.of(uri);
    Ruleset ruleset = rulesets.linked(id, parameters);
    List<Revision> versions = rulesets.versions(id);
    if (versions.isEmpty()) {
      throw new NotHeld("published ruleset", id);
    }
    List<Comparisons.Run> runs = comparisons.of(ruleset);
    return Comparisons.choose(runs, parameters.one("run"))
        .map(
            run ->
                Templates.compare(new ComparisonView(ruleset, versions.get(0).number(), run, runs)))
        .orElseGet(() -> Templates.noComparison(ruleset, versions));
  }
}
