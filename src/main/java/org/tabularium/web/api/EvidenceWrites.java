package org.tabularium.web.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.NotSupportedException;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.jboss.resteasy.reactive.RestPath;
import org.tabularium.accounts.Account;
import org.tabularium.catalogue.Act;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.curation.Editing;
import org.tabularium.exchange.EvidenceJson;
import org.tabularium.ingest.Revising;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.ingest.read.Limits;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Visit;

/**
 * Creates and changes records. A document is the one that {@code GET} gives, with a {@code reason}
 * if the writer has one.
 */
@Path("/api/v1")
@RolesAllowed(Account.CURATOR)
@Produces(MediaType.APPLICATION_JSON)
@Consumes(MediaType.APPLICATION_JSON)
public class EvidenceWrites {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** The record as saved. {@code warnings} name the clauses whose quoted words it has lost. */
  public record Written(
      @JsonUnwrapped EvidenceJson record,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> warnings) {}

  private final Editing editing;
  private final Catalogue catalogue;
  private final SearchIndex index;
  private final Visit visit;

  EvidenceWrites(Editing editing, Catalogue catalogue, SearchIndex index, Visit visit) {
    this.editing = editing;
    this.catalogue = catalogue;
    this.index = index;
    this.visit = visit;
  }

  @POST
  @Path("evidence")
  public Response create(InputStream body, HttpHeaders headers) throws IOException {
    ObjectNode sent = read(body, headers);
    Act act = act(sent, "Created through the API");
    sent.remove("id");
    Written written =
        written(
            editing.change(
                null, 0, act, (blank, revising) -> revising.changedAs(blank, null, sent)));
    return Response.status(201)
        .header(HttpHeaders.LOCATION, "/api/v1/evidence/" + written.record().id())
        .entity(written)
        .build();
  }

  @PUT
  @Path("evidence/{id}")
  public Written replace(@RestPath String id, InputStream body, HttpHeaders headers)
      throws IOException {
    ObjectNode sent = read(body, headers);
    Act act = act(sent, "Edited through the API");
    if (!sent.path("revision").isInt()) {
      throw new Refusal("The document needs the \"revision\" that it was read at.");
    }
    if (!sent.path("id").asText(id).equals(id)) {
      throw new Refusal(
          "The document's \"id\" is not the one in the address, and an id cannot be changed.");
    }
    return written(
        editing.change(
            id,
            sent.get("revision").asInt(),
            act,
            (stored, revising) ->
                changed(stored, revising, JSON.valueToTree(documentOf(id)), sent.put("id", id))));
  }

  /**
   * The document says some things twice. Where just one of the two was changed, that one counts.
   */
  private static Evidence changed(
      Evidence stored, Revising revising, JsonNode held, ObjectNode sent) {
    if (sent.get("date") instanceof ObjectNode date
        && held.get("date") instanceof ObjectNode was
        && !date.equals(was)
        && date.deepCopy().without("text").equals(was.deepCopy().without("text"))) {
      date.retain("text");
    }
    Evidence changed = revising.changedAs(stored, held, sent);
    changed.title =
        sent.path("title").equals(held.path("title"))
            ? stored.title
            : JsonObjects.text(sent.path("title"));
    changed.heading =
        !sent.has("heading") || sent.get("heading").equals(held.path("heading"))
            ? stored.heading
            : JsonObjects.text(sent.path("heading"));
    changed.heading = Objects.equals(changed.heading, changed.title) ? null : changed.heading;
    return changed;
  }

  private Act act(ObjectNode sent, String usualReason) {
    String reason = requireNonNullElse(JsonObjects.text(sent.path("reason")), usualReason);
    sent.remove(List.of("reason", "warnings"));
    for (JsonNode cited : sent.path("sources")) {
      if (cited instanceof ObjectNode source
          && source.hasNonNull("id")
          && !source.hasNonNull("citation")) {
        source.put("citation", citationOf(source.get("id").asText()));
      }
    }
    return Editing.act(visit.name(), reason);
  }

  private String citationOf(String source) {
    try {
      return catalogue.anySource(source).citation;
    } catch (NotHeld unknown) {
      throw new Refusal(unknown.reason(), unknown);
    }
  }

  private Written written(Editing.Saved saved) {
    var written = new Written(documentOf(saved.key()), saved.warnings());
    index.awaitChanges();
    return written;
  }

  private EvidenceJson documentOf(String id) {
    LinkedRecord record = catalogue.anyRecord(id);
    return EvidenceJson.of(record, catalogue.diaryOf(record.evidence()), catalogue.origins(id));
  }

  private static ObjectNode read(InputStream body, HttpHeaders headers) throws IOException {
    // Another site can make a browser send a body with no type, and the password that it remembers.
    if (headers.getMediaType() == null) {
      throw new NotSupportedException();
    }
    byte[] bytes = body.readNBytes(Limits.LINE_CHARACTERS + 1);
    if (bytes.length > Limits.LINE_CHARACTERS) {
      throw new Refusal(
          "The document is longer than " + Words.count(Limits.LINE_CHARACTERS, "byte") + ".");
    }
    try {
      if (JSON.readTree(bytes) instanceof ObjectNode document) {
        return document;
      }
      throw new Refusal("The body must be one JSON object.");
    } catch (JacksonException broken) {
      throw new Refusal("The body is not JSON: " + broken.getOriginalMessage(), broken);
    }
  }
}
