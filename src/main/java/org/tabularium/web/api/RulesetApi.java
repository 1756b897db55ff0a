package org.tabularium.web.api;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.QuotedRecords;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.rules.format.Variant;
import org.tabularium.web.Parameters;
import org.tabularium.web.Sitting;

@Path("/api/v1/rulesets")
@Produces(MediaType.APPLICATION_JSON)
public class RulesetApi {
  private final RulesetLibrary library;
  private final Catalogue catalogue;

  RulesetApi(RulesetLibrary library, Catalogue catalogue) {
    this.library = library;
    this.catalogue = catalogue;
  }

  @GET
  public List<RulesetLibrary.Listing> list() {
    return library.list();
  }

  @GET
  @Path("{id}")
  public RulesetJson get(@RestPath String id, UriInfo uri) {
    var parameters = new Parameters(uri);
    Variant variant = Sitting.variant(library.get(id, Sitting.version(parameters)), parameters);
    return RulesetJson.of(variant, QuotedRecords.of(variant.clauses(), catalogue));
  }

  @GET
  @Path("{id}/position")
  public PositionJson position(@RestPath String id, UriInfo uri) {
    return PositionJson.of(Sitting.replay(library, id, new Parameters(uri)));
  }
}
