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
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.edit.Merging;
import org.tabularium.curation.edit.Unsaved;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.text.Refusal;
import org.tabularium.web.Errors;
import org.tabularium.web.Visit;

/** The forms for records, games, sources and places. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
public class EditPages {
  private static final String ANY = "{kind:evidence|games|sources|places}";
  private static final String MERGING = "{kind:games|sources}/{key}/merge";

  @Inject Editing editing;
  @Inject Merging merging;
  @Inject SearchIndex index;
  @Inject Visit visit;

  @GET
  @Path(ANY)
  public TemplateInstance blank(@RestPath Kind kind) {
    return Templates.form(editing.open(kind, null));
  }

  @POST
  @Path(ANY)
  public Response create(@RestPath Kind kind, @Context PostedForm posted) {
    return save(kind, null, posted);
  }

  @GET
  @Path(ANY + "/{key}")
  public TemplateInstance open(@RestPath Kind kind, @RestPath String key) {
    return Templates.form(editing.open(kind, key));
  }

  @POST
  @Path(ANY + "/{key}")
  public Response update(@RestPath Kind kind, @RestPath String key, @Context PostedForm posted) {
    return save(kind, key, posted);
  }

  @POST
  @Path(ANY + "/{key}/restore/{number:[0-9]{1,6}}")
  public Response restore(
      @RestPath Kind kind, @RestPath String key, @RestPath int number, @Context PostedForm posted) {
    FormValues typed = posted.typed();
    String reason =
        "Restored revision "
            + number
            + (typed.line("reason").isEmpty() ? "" : ": " + typed.line("reason"));
    return showing(
        kind,
        editing
            .restore(kind, key, number, typed.revision(), Editing.attribution(visit.name(), reason))
            .key());
  }

  @GET
  @Path(MERGING)
  public TemplateInstance mergeForm(@RestPath Kind kind, @RestPath String key) {
    return mergeForm(kind, key, FormValues.NOTHING, null);
  }

  @POST
  @Path(MERGING)
  public Response merge(@RestPath Kind kind, @RestPath String key, @Context PostedForm posted) {
    FormValues typed = posted.typed();
    try {
      return showing(
          kind,
          merging.merge(
              kind,
              key,
              typed.line("into"),
              Editing.attribution(visit.name(), typed.line("reason"))));
    } catch (Refusal refused) {
      return Templates.refusing(refused, mergeForm(kind, key, typed, refused.reason()));
    }
  }

  private TemplateInstance mergeForm(
      Kind kind, String key, FormValues typed, @Nullable String trouble) {
    return Templates.merge(kind, key, editing.open(kind, key).name, typed, trouble);
  }

  private Response save(Kind kind, @Nullable String key, PostedForm posted) {
    try {
      return showing(kind, editing.save(kind, key, posted.typed(), visit.name()));
    } catch (Unsaved unsaved) {
      return Templates.refusing(unsaved.getCause(), Templates.form(unsaved.form));
    }
  }

  private Response showing(Kind kind, String key) {
    index.awaitChanges();
    return Errors.seeOther(kind.address(key)).build();
  }
}
