package org.tabularium.web.pages;

import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.catalogue.Kind;
import org.tabularium.catalogue.Revision;
import org.tabularium.curation.Editing;
import org.tabularium.web.Shelf;

/** The revisions of a record, a game, a source or a place. */
@Path("/")
@Produces(MediaType.TEXT_HTML)
@io.smallrye.common.annotation.Blocking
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

  private final Shelf shelf;
  private final Editing editing;

  HistoryPages(Shelf shelf, Editing editing) {
    this.shelf = shelf;
    this.editing = editing;
  }

  @GET
  @Path("{kind:evidence|games|sources|places}/{key}/history")
  public TemplateInstance history(@RestPath String kind, @RestPath String key) {
    return Templates.history(story(kind, key));
  }

  /** By default it is set against the revision before it. */
  @GET
  @Path("{kind:evidence|games|sources|places}/{key}/history/{number:[0-9]{1,6}}")
  public TemplateInstance revision(
      @RestPath String kind, @RestPath String key, @RestPath int number, UriInfo uri) {
    Story story = story(kind, key);
    Revision shown = Shelf.among(story.revisions(), number, key);
    Revision other = Shelf.against(story.revisions(), number, uri, key);
    return Templates.revision(
        story,
        shown,
        other,
        editing.compare(story.kind(), key, other.number(), number, shelf.showsEverything()));
  }

  private Story story(String path, String key) {
    Kind kind = Kind.at(path);
    List<Revision> revisions = shelf.history(kind, key);
    return new Story(kind, key, editing.nameOf(kind, key, revisions.get(0).number()), revisions);
  }
}
