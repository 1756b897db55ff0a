package org.tabularium.web.curate;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.accounts.Account;
import org.tabularium.curation.Upload;
import org.tabularium.curation.Uploads;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.ingest.read.ReadingChoices;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Refusal;
import org.tabularium.web.Errors;
import org.tabularium.web.Visit;

/** Importing in three steps: send a file, see what it would do, and confirm. */
@Path("/curate")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.TEXT_HTML)
@Once
public class ImportPages {
  @Inject Uploads uploads;
  @Inject Visit visit;

  @GET
  @Path("import")
  public TemplateInstance form() {
    return Templates.upload("", null);
  }

  @POST
  @Path("import")
  public Response receive(@Context PostedForm posted) throws IOException {
    String text = posted.typed().raw("text");
    if (text.isBlank() == (posted.file() == null)) {
      return Templates.refusing(
          null, Templates.upload(text, "Choose a file or paste some text: one or the other."));
    }
    // Pasted tables have no name, and one's "no. 1" must not be taken for another's.
    String name =
        posted.file() == null ? Identifiers.withHash("pasted", text) + ".txt" : posted.fileName();
    try (InputStream content =
        posted.file() == null
            ? new ByteArrayInputStream(text.getBytes(UTF_8))
            : Files.newInputStream(posted.file())) {
      Upload upload = uploads.receive(name, content, visit.name());
      uploads.preview(upload, ReadingChoices.NONE, false);
      return showing(upload);
    }
  }

  /** A page that is waiting loads itself again, so that it needs no script. */
  @GET
  @Path("import/{id}")
  public Response show(@RestPath String id) {
    var view = new ImportView(uploads.get(id, visit.name()), null, null);
    return Response.ok(Templates.preview(view).render())
        .header("Refresh", view.state.running() ? 1 : null)
        .build();
  }

  /**
   * The import is confirmed only as it was previewed: if a choice has changed, it is previewed
   * again.
   */
  @POST
  @Path("import/{id}")
  public Response proceed(@RestPath String id, @Context PostedForm posted) {
    Upload upload = uploads.get(id, visit.name());
    FormValues typed = posted.typed();
    var view = new ImportView(upload, null, null);
    ReadingChoices choices = view.choicesIn(typed);
    boolean overwrite = !typed.line("overwrite").isEmpty();
    try {
      if (typed.line("confirm").matches("\\d{1,6}")
          && choices.equals(view.state.choices())
          && overwrite == view.state.overwrite()) {
        uploads.confirm(upload, Integer.parseInt(typed.line("confirm")));
      } else {
        uploads.preview(upload, choices, overwrite);
      }
      return showing(upload);
    } catch (Refusal refused) {
      return Templates.refusing(
          refused, Templates.preview(new ImportView(upload, choices, refused.reason())));
    }
  }

  private static Response showing(Upload upload) {
    return Errors.seeOther("/curate/import/" + upload.id).build();
  }
}
