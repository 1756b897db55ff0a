package org.tabularium.web.curate;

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
import java.io.IOException;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.curation.edit.Attaching;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.scans.Scans;
import org.tabularium.text.Refusal;
import org.tabularium.web.News;
import org.tabularium.web.Visit;

/** A record's scans, for a curator to add to and describe. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@Once
public class ScanPages {
  private static final String SCANS = "{kind:evidence}/{id}/scans";

  @Inject Catalogue catalogue;
  @Inject Attaching attaching;
  @Inject Visit visit;

  @GET
  @Path(SCANS)
  public TemplateInstance list(@RestPath String id) {
    return page(id, FormValues.NOTHING, null);
  }

  /** With {@code sha256} it describes or removes scans, and with a file it adds one. */
  @POST
  @Path(SCANS)
  public Response save(@RestPath String id, @Context PostedForm posted) throws IOException {
    FormValues typed = posted.typed();
    try {
      String news = "Attached.";
      if (typed.lineOrNull("sha256") != null) {
        news =
            attaching.describe(id, typed, visit.name())
                ? "Saved."
                : "Nothing was different, so no revision was made.";
      } else if (posted.file() != null) {
        attaching.attach(
            id,
            new Scans.Checked(
                posted.file(),
                posted.fileName(),
                typed.lineOrNull("caption"),
                typed.lineOrNull("rights")),
            visit.name());
      } else {
        throw new Refusal("Choose a file that is not empty.");
      }
      return new News(news, 0).leadingTo("/curate/evidence/" + id + "/scans");
    } catch (Refusal refused) {
      return Templates.refusing(refused, page(id, typed, refused.reason()));
    }
  }

  private TemplateInstance page(String id, FormValues typed, @Nullable String trouble) {
    return Templates.scans(
        catalogue.anyRecord(id), attaching.merge(id, typed), Scans.LIMITS, typed, trouble);
  }
}
