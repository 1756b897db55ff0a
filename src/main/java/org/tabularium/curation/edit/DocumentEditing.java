package org.tabularium.curation.edit;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Objects;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.catalogue.json.RecordCodec;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.dates.DateOrder;
import org.tabularium.ingest.merge.CuratorMerge;
import org.tabularium.text.JsonText;
import org.tabularium.text.NotFound;
import org.tabularium.text.Refusal;

/** Creates and changes records from the API's documents, which may have a {@code reason}. */
@ApplicationScoped
@Transactional
public class DocumentEditing {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Inject Editing editing;
  @Inject Catalogue catalogue;
  @Inject Entries entries;

  public Editing.Saved create(ObjectNode sent, String author) {
    Attribution attribution = attribution(sent, author, "Created through the API");
    sent.remove("id");
    return editing.change(
        null,
        0,
        attribution,
        (blank, merge) -> merge.changedAs(blank, new UnlinkedRecord(), read(sent)));
  }

  public Editing.Saved replace(String id, ObjectNode sent, String author) {
    Attribution attribution = attribution(sent, author, "Edited through the API");
    if (!sent.path("revision").isInt()) {
      throw new Refusal("The document needs the \"revision\" that it was read at.");
    }
    if (!sent.path("id").asText(id).equals(id)) {
      throw new Refusal(
          "The document's \"id\" is not the one in the address, and an id cannot be changed.");
    }
    return editing.change(
        id,
        sent.get("revision").asInt(),
        attribution,
        (stored, merge) -> changed(stored, merge, sent.put("id", id)));
  }

  /**
   * The document says some things twice. Where just one of the two was changed, that one counts.
   */
  private Evidence changed(Evidence stored, CuratorMerge merge, ObjectNode sent) {
    JsonNode held = JSON.valueToTree(RecordCodec.write(catalogue.anyRecord(stored.id), catalogue));
    if (sent.get("date") instanceof ObjectNode date
        && held.get("date") instanceof ObjectNode was
        && !date.equals(was)
        && date.deepCopy().without("text").equals(was.deepCopy().without("text"))) {
      date.retain("text");
    }
    Evidence changed = merge.changedAs(stored, read(held), read(sent));
    changed.title =
        sent.path("title").equals(held.path("title"))
            ? stored.title
            : JsonText.of(sent.path("title"));
    changed.heading =
        !sent.has("heading") || sent.get("heading").equals(held.path("heading"))
            ? stored.heading
            : JsonText.of(sent.path("heading"));
    changed.heading = Objects.equals(changed.heading, changed.title) ? null : changed.heading;
    return changed;
  }

  private UnlinkedRecord read(JsonNode document) {
    for (JsonNode cited : document.path("sources")) {
      if (cited instanceof ObjectNode source
          && source.hasNonNull("id")
          && !source.hasNonNull("citation")) {
        source.put("citation", citationOf(source.get("id").asText()));
      }
    }
    var record = new UnlinkedRecord();
    RecordCodec.read(document, "Record", DateOrder.UNKNOWN, record);
    // Anything else that is called "links" is kept as a field, where it would be public.
    if (record.evidence.links.isEmpty()
        && document
            .path("links")
            .toString()
            .matches(".*(?:repeats|corrects|same-object|\\[null).*")) {
      throw new Refusal(
          "\"links\" must be a list of objects, each with a \"relation\" and an \"evidence\".");
    }
    record.evidence.spans = record.evidence.spans.stream().map(span -> span.signed(null)).toList();
    return record;
  }

  private static Attribution attribution(ObjectNode sent, String author, String usualReason) {
    String reason = requireNonNullElse(JsonText.of(sent.path("reason")), usualReason);
    sent.remove(List.of("reason", "warnings"));
    return Editing.attribution(author, reason);
  }

  private String citationOf(String source) {
    try {
      return entries.get(Source.class, source).citation;
    } catch (NotFound unknown) {
      throw new Refusal(unknown.reason(), unknown);
    }
  }
}
