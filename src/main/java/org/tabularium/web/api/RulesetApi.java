package org.tabularium.web.api;

import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.Cache;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.computer.Opponent;
import org.tabularium.play.Level;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class RulesetApi {
  public record Suggestion(String move) {}

  @Inject RulesetLibrary library;
  @Inject Catalogue catalogue;

  @Inject Opponent opponent;

  @GET
  @Path("rulesets")
  public List<RulesetLibrary.Listing> list() {
    return library.list();
  }

  @GET
  @Path("rulesets/{id}")
  public RulesetJson get(@RestPath String id, @Context Parameters parameters) {
    Variant variant = Replay.variant(library.linked(id, parameters), parameters);
    return RulesetJson.of(variant, QuotedRecords.of(List.of(variant.ruleset()), catalogue));
  }

  @GET
  @Path("rulesets/{id}/position")
  public PositionJson position(@RestPath String id, @Context Parameters parameters) {
    return PositionJson.of(library.replay(id, parameters));
  }

  @GET
  @Path("rulesets/{id}/suggestion")
  @Cache(noStore = true)
  public CompletionStage<Suggestion> suggestion(
      @RestPath String id, @Context Parameters parameters) {
    Level level = Opponent.level(parameters);
    Replay replay = library.replay(id, parameters);
    if (replay.match().outcome() != null) {
      throw new Refusal("There is no move to suggest, as the game is over. " + replay.status());
    }
    return opponent
        .choose(replay.match(), level)
        .thenApply(turn -> new Suggestion(replay.entry().write(turn)));
  }

  /** The file of a version, exactly as it was published. */
  @GET
  @Path("rulesets/{id}/source")
  @Produces("text/plain;charset=UTF-8")
  public String source(@RestPath String id, @Context Parameters parameters) {
    return library.yaml(id, Replay.version(parameters));
  }
}
