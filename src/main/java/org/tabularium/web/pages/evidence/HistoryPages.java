package org.tabularium.web.pages.evidence;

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
import org.tabularium.catalogue.Operations;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.revision.Operation;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.curation.operations.Restoring;
import org.tabularium.text.Parameters;
import org.tabularium.web.VisibleCatalogue;

/** The revisions of a record, a game, a source or a place. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
public class HistoryPages {
  /** Something with the revisions that this visitor may see, the latest first. */
  public record Story(Kind kind, String key, String name, List<Revision> revisions) {
    public String address() {
      return kind.address(key);
    }

    public int latest() {
      return revisions.get(0).number();
    }

    public boolean isRecord() {
      return kind == Kind.RECORD;
    }
  }

  @Inject VisibleCatalogue visible;
  @Inject Editing editing;
  @Inject Operations operations;
  @Inject Restoring restoring;

  @GET
  @Path("{kind:evidence|games|sources|places}/{key}/history")
  public TemplateInstance history(@RestPath Kind kind, @RestPath String key) {
    return Templates.history(
        story(kind, key), visible.showsEverything() ? operations.touching(kind, key) : List.of());
  }

  /** By default it is set against the revision before it. */
  @GET
  @Path("{kind:evidence|games|sources|places}/{key}/history/{number:[0-9]{1,6}}")
  public TemplateInstance revision(
      @RestPath Kind kind,
      @RestPath String key,
      @RestPath int number,
      @Context Parameters parameters) {
    Story story = story(kind, key);
    Revision shown = VisibleCatalogue.among(story.revisions(), number, key);
    Revision other = VisibleCatalogue.against(story.revisions(), number, parameters, key);
    return Templates.revision(
        story,
        shown,
        other,
        editing.compare(story.kind(), key, other.number(), number, visible.showsEverything()),
        visible.showsEverything() ? operations.thatMade(kind, key, number) : List.of(),
        visible.showsEverything() ? restoring.mergesInTheWay(kind, key, number) : List.of());
  }

  private Story story(Kind kind, String key) {
    List<Revision> revisions = visible.history(kind, key);
    return new Story(kind, key, editing.nameOf(kind, key, revisions.get(0).number()), revisions);
  }

  @CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
  static final class Templates {
    static native TemplateInstance history(Story story, List<Operation> operations);

    static native TemplateInstance revision(
        Story story,
        Revision shown,
        Revision other,
        List<FieldDiff> differences,
        List<Operation> operations,
        List<Operation> merges);
  }
}
