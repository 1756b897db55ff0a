package org.tabularium.web.curate;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.TemplateInstance;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.catalogue.ruleset.RulesetTrial;
import org.tabularium.computer.Comparisons;
import org.tabularium.computer.SelfPlayJob;
import org.tabularium.computer.SelfPlayQueue;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.selfplay.Method;
import org.tabularium.selfplay.Plan;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.web.Errors;
import org.tabularium.web.Visit;

/** Starting, following, cancelling and removing runs of self-play. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@Once
public class SelfPlayPages {
  private static final int MOST_GAMES = 10_000;
  private static final int MOST_EFFORT = 2_000_000;
  private static final int MOST_READINGS = 64;
  private static final int GREATEST_SEED = 999_999_999;

  /** An option's field is empty, this, or a value to fix. No value has an asterisk. */
  private static final String VARY = "*";

  @Inject RulesetLibrary library;
  @Inject Comparisons comparisons;
  @Inject SelfPlayQueue jobs;
  @Inject Visit visit;

  @GET
  @Path("self-play")
  public TemplateInstance list() {
    return Templates.selfPlay(jobs.active(), library.list());
  }

  @GET
  @Path("self-play/new/{id}")
  public TemplateInstance form(@RestPath String id, @Context Parameters parameters) {
    var usual =
        new FormValues(
            Map.of(
                "games", List.of(String.valueOf(Method.USUAL_GAMES)),
                "seed", List.of("1"),
                "effort", List.of(String.valueOf(Method.USUAL_EFFORT))));
    return Templates.selfPlayForm(published(id, parameters), usual, null);
  }

  @POST
  @Path("self-play/new/{id}")
  public Response start(
      @RestPath String id, @Context Parameters parameters, @Context PostedForm posted) {
    Ruleset ruleset = published(id, parameters);
    FormValues typed = posted.typed();
    try {
      return Errors.seeOther(
              "/curate/self-play/jobs/" + jobs.start(plan(ruleset, typed), visit.name()).id)
          .build();
    } catch (Refusal refused) {
      return Templates.refusing(refused, Templates.selfPlayForm(ruleset, typed, refused.reason()));
    }
  }

  @GET
  @Path("self-play/jobs/{id}")
  public Response follow(@RestPath String id) {
    SelfPlayJob job = jobs.get(id);
    int ahead = jobs.active().indexOf(job);
    if (job.run() != null) {
      Ruleset ruleset = job.plan.ruleset();
      return Errors.seeOther(
              "/play/" + ruleset.id() + "/compare?v=" + ruleset.version() + "&run=" + job.run())
          .build();
    }
    return Response.ok(Templates.selfPlayJob(job, ahead).render())
        .header("Refresh", ahead >= 0 ? 2 : null)
        .build();
  }

  @POST
  @Path("self-play/jobs/{id}/cancel")
  public Response cancel(@RestPath String id) {
    jobs.get(id).cancel();
    return Errors.seeOther("/curate/self-play/jobs/" + id).build();
  }

  @POST
  @Path("self-play/remove/{id}/{run}")
  public Response remove(
      @RestPath String id, @RestPath String run, @Context Parameters parameters) {
    Ruleset ruleset = published(id, parameters);
    if (Comparisons.choose(comparisons.of(ruleset), run).orElseThrow().author() == null) {
      throw new Refusal("This run is packaged with the program, and cannot be removed.");
    }
    comparisons.remove(run);
    return Errors.seeOther("/play/" + ruleset.id() + "/compare?v=" + ruleset.version()).build();
  }

  private Ruleset published(String id, Parameters parameters) {
    if (RulesetTrial.isTrial(id)) {
      throw new Refusal("Results belong to a version, so publish this ruleset first.");
    }
    return library.linked(id, parameters);
  }

  private static Plan plan(Ruleset ruleset, FormValues typed) {
    var numbers = new Parameters(Map.of());
    for (String name : List.of("games", "seed", "effort")) {
      // The pages write 50,000, so that is taken too.
      numbers = numbers.with(name, typed.line(name).replaceAll("(?<=\\d),(?=\\d{3}(,|$))", ""));
    }
    var method =
        Method.of(
            requireNonNullElse(numbers.integer("games", 1, MOST_GAMES), Method.USUAL_GAMES),
            requireNonNullElse(numbers.integer("seed", 0, GREATEST_SEED), 1),
            requireNonNullElse(
                numbers.integer("effort", Method.LEAST_EFFORT, MOST_EFFORT), Method.USUAL_EFFORT));
    List<String> names = ruleset.options().stream().map(Option::name).toList();
    Map<String, String> fixed = new HashMap<>();
    names.forEach(name -> fixed.put(name, typed.line("option-" + name)));
    List<String> vary = names.stream().filter(name -> VARY.equals(fixed.get(name))).toList();
    fixed.values().removeIf(value -> value.isEmpty() || value.equals(VARY));
    Plan plan = Plan.of(ruleset, vary, fixed, method);
    if (plan.readings().size() > MOST_READINGS) {
      throw new Refusal(
          "That makes "
              + plan.readings().size()
              + " readings, and a page shows at most "
              + MOST_READINGS
              + ". Vary fewer options.");
    }
    return plan;
  }
}
