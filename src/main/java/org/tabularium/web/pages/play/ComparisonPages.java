package org.tabularium.web.pages.play;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.computer.Comparisons;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.NotFound;
import org.tabularium.text.Parameters;

/** How a reconstruction's readings fare in self-play. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class ComparisonPages {
  @Inject RulesetLibrary rulesets;
  @Inject Comparisons comparisons;

  @GET
  @Path("play/{id}/compare")
  public TemplateInstance compare(@RestPath String id, @Context Parameters parameters) {
    Ruleset ruleset = rulesets.linked(id, parameters);
    List<Revision> versions = rulesets.versions(id);
    if (versions.isEmpty()) {
      throw new NotFound("published ruleset", id);
    }
    List<Comparisons.Run> runs = comparisons.of(ruleset);
    return Comparisons.choose(runs, parameters.one("run"))
        .map(
            run ->
                Templates.compare(new ComparisonView(ruleset, versions.get(0).number(), run, runs)))
        .orElseGet(() -> Templates.noComparison(ruleset, versions));
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance compare(ComparisonView view);

    static native TemplateInstance noComparison(Ruleset ruleset, List<Revision> versions);
  }
}
