package org.tabularium.curation.operations;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabularium.curation.threeway.ListMerge;
import org.tabularium.curation.threeway.Merged;

/**
 * Takes one operation's change out of a document, and keeps what has been done to it since. The
 * documents are those of records or of entries.
 */
final class Reversal {
  /** Who set which member. They follow the members themselves. */
  private static final String CREDITS = "credits";

  private static final String EDITED = "edited";

  /** Worked out from the rest, so that a difference in them is no news. */
  private static final Set<String> QUIET = Set.of("dataNotes", "points", "diary");

  /** Members that make sense only together. A later change to one keeps them all. */
  private static final List<List<String>> TOGETHER =
      List.of(
          List.of("draft", "withdrawn"),
          List.of("from_year", "to_year"),
          List.of("latitude", "longitude"),
          List.of("description", "described_by"),
          List.of("types", "typed_by"));

  private static final ListMerge<JsonNode> LISTS =
      new ListMerge<>(
          (one, other) ->
              one.has("source") && one.get("source").equals(other.get("source")) ? 1 : 0,
          Reversal::citation);

  /** The document without the change. */
  final ObjectNode result;

  /** The members that could not be put back. */
  final Set<String> kept = new TreeSet<>();

  Reversal(ObjectNode before, ObjectNode after, ObjectNode now) {
    result = now.deepCopy();
    Set<String> names = new TreeSet<>();
    Stream.of(before, after)
        .forEach(document -> document.fieldNames().forEachRemaining(names::add));
    names.removeIf(
        name ->
            name.equals(CREDITS)
                || name.equals(EDITED)
                || before.path(name).equals(after.path(name)));
    for (String name : names) {
      List<String> group =
          TOGETHER.stream()
              .filter(members -> members.contains(name))
              .findFirst()
              .orElse(List.of(name));
      if (agree(group, now, after) || agree(group, now, before)) {
        set(result, name, before.path(name));
      } else if (group.size() == 1 && (before.path(name).isArray() || after.path(name).isArray())) {
        Merged<List<JsonNode>> items =
            LISTS.merge(items(after, name), items(before, name), items(now, name));
        result.putArray(name).addAll(items.theirs());
        if (items.clashes()) {
          kept.add(name);
        }
      } else {
        kept.add(group.get(0));
      }
      if (result.path(name).equals(before.path(name))) {
        restoreCredit(name, before);
      }
    }
    kept.removeAll(QUIET);
    if (after.path(CREDITS).equals(now.path(CREDITS))
        && after.path("places").equals(now.path("places"))) {
      // An operation may fix a record's places as a curator's without changing them.
      restoreCredit("places", before);
    }
  }

  private void restoreCredit(String name, ObjectNode before) {
    if (result.get(EDITED) instanceof ArrayNode marked) {
      if (before.path(EDITED).valueStream().noneMatch(column -> column.asText().equals(name))) {
        marked.removeIf(column -> column.asText().equals(name));
      }
    } else {
      set(result.withObjectProperty(CREDITS), name, before.path(CREDITS).path(name));
    }
  }

  /** A merge of sources joins their pages, so those are taken out one by one. */
  private static Merged<JsonNode> citation(JsonNode after, JsonNode before, JsonNode now) {
    Function<JsonNode, List<String>> pages =
        cited ->
            cited.has("pages") ? List.of(cited.get("pages").asText().split(", ", -1)) : List.of();
    return new ListMerge<String>((one, other) -> 0, Merged::whole)
        .merge(pages.apply(after), pages.apply(before), pages.apply(now))
        .map(
            kept ->
                kept.isEmpty()
                    ? now.<ObjectNode>deepCopy().without("pages")
                    : now.<ObjectNode>deepCopy().put("pages", String.join(", ", kept)));
  }

  private static boolean agree(List<String> names, JsonNode one, JsonNode other) {
    return names.stream().allMatch(name -> one.path(name).equals(other.path(name)));
  }

  private static List<JsonNode> items(JsonNode document, String name) {
    return document.path(name).valueStream().toList();
  }

  private static void set(ObjectNode document, String name, JsonNode value) {
    if (value.isMissingNode()) {
      document.remove(name);
    } else {
      document.set(name, value);
    }
  }
}
