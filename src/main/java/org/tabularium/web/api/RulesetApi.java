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
import org.tabularium.play.Level;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Refusal;
import org.tabularium.web.Opponent;
import org.tabularium.web.Parameters;
import org.tabularium.web.Sitting;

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
    var parameters = new Parameters(uri);
    Variant variant = Sitting.variant(library.get(id, Sitting.version(parameters)), parameters);
    return RulesetJson.of(variant, QuotedRecords.of(variant.clauses(), catalogue));
  }

  @GET
  @Path("rulesets/{id}/position")
  public PositionJson position(@RestPath String id, UriInfo uri) {
    return PositionJson.of(Sitting.replay(library, id, new Parameters(uri)));
  }

  @GET
  @Path("rulesets/{id}/suggestion")
  @io.smallrye.common.annotation.Blocking
  public CompletionStage<Suggestion> suggestion(@RestPath String id, UriInfo uri) {
    var parameters = new Parameters(uri);
    Level level = Opponent.level(parameters);
    Sitting sitting = Sitting.replay(library, id, parameters);
    if (sitting.match().outcome() != null) {
      throw new Refusal("There is no move to suggest, as the game is over. " + sitting.status());
    }
    return opponent
        .choose(sitting.match(), level)
        .thenApply(turn -> new Suggestion(sitting.entry().write(turn)));
  }

  /** The file of a version, exactly as it was published. */
  @GET
  @Path("rulesets/{id}/source")
  @Produces("text/plain;charset=UTF-8")
  public String source(@RestPath String id, UriInfo uri) {
    return library.yaml(id, Sitting.version(new Parameters(uri)));
  }
}
