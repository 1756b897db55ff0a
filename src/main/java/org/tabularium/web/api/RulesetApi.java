package org.tabularium.web.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.QuotedRecords;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.computer.Opponent;
import org.tabularium.play.Level;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Refusal;
import org.tabularium.web.QueryString;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class RulesetApi {
  public record Suggestion(String move) {}

  private final RulesetLibrary library;
  private final Catalogue catalogue;

  private final Opponent opponent;

  RulesetApi(RulesetLibrary library, Catalogue catalogue, Opponent opponent) {
    this.opponent = opponent;
    this.library = library;
    this.catalogue = catalogue;
  }

  @GET
  @Path("rulesets")
  public List<RulesetLibrary.Listing> list() {
    return library.list();
  }

  @GET
  @Path("rulesets/{id}")
  public RulesetJson get(@RestPath String id, UriInfo uri) {
    var parameters = QueryString.of(uri);
    Variant variant = Replay.variant(library.linked(id, parameters), parameters);
    return RulesetJson.of(variant, QuotedRecords.of(variant.clauses(), catalogue));
  }

  @GET
  @Path("rulesets/{id}/position")
  public PositionJson position(@RestPath String id, UriInfo uri) {
    return PositionJson.of(library.replay(id, QueryString.of(uri)));
  }

  @GET
  @Path("rulesets/{id}/suggestion")
  @io.smallrye.common.annotation.Blocking
  public CompletionStage<Suggestion> suggestion(@RestPath String id, UriInfo uri) {
    var parameters = QueryString.of(uri);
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
  public String source(@RestPath String id, UriInfo uri) {
    return library.yaml(id, Replay.version(QueryString.of(uri)));
  }
}
