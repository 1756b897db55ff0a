package org.tabularium.ingest;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.tabularium.catalogue.Evidence;
import org.tabularium.text.Words;

/**
 * Lays a file's version of a record over the stored one, field by field. A file may correct what it
 * gave before and fill any gap. It replaces another file's value only when told to overwrite, an
 * editor's never, and it blanks nothing.
 */
final class Merge {
  private static final Set<String> BOOKKEEPING = Set.of("id", "credits");

  /** Fields that are worked out from another, and so stand or fall with it. */
  private static final Map<String, List<String>> DERIVED =
      Map.of(
          "date", List.of("dataNotes"),
          "location", List.of("places"),
          "transcription", List.of("continuesOn"));

  private final ObjectNode fields;
  private final Map<String, Evidence.Credit> credits;
  private final List<String> conflicts = new ArrayList<>();

  Merge(Evidence stored) {
    this.fields = stored.toTree();
    this.credits = new TreeMap<>(stored.credits);
  }

  void fromFile(Evidence incoming, String fileName, boolean overwrite) {
    ObjectNode offered = incoming.toTree();
    var file = new Evidence.Credit(false, fileName);
    for (var field : offered.properties()) {
      String name = field.getKey();
      if (BOOKKEEPING.contains(name)
          || folded(field.getValue()).equals(folded(fields.path(name)))) {
        continue;
      }
      Evidence.Credit holder = credits.getOrDefault(name, file);
      if (holder.editorial()) {
        conflicts.add(
            difference(name, field.getValue()) + " that " + holder.name() + " set is kept");
      } else if (holder.equals(file) || overwrite) {
        fields.set(name, field.getValue());
        credits.put(name, file);
        DERIVED.getOrDefault(name, List.of()).stream()
            .filter(derived -> !offered.has(derived))
            .forEach(this::dropUnlessEditorial);
      } else {
        conflicts.add(
            difference(name, field.getValue())
                + " from "
                + holder.name()
                + " is kept; --overwrite replaces it");
      }
    }
  }

  /**
   * Applies all that one editor says of the record, and withdraws what that editor no longer says.
   */
  void fromEditor(Evidence additions, String editor) {
    var credit = new Evidence.Credit(true, editor);
    credits.entrySet().stream()
        .filter(field -> field.getValue().equals(credit))
        .map(Map.Entry::getKey)
        .toList()
        .forEach(this::drop);
    for (var field : additions.toTree().properties()) {
      if (!BOOKKEEPING.contains(field.getKey()) && !isEditorial(field.getKey())) {
        fields.set(field.getKey(), field.getValue());
        credits.put(field.getKey(), credit);
      }
    }
  }

  Evidence result() {
    Evidence result = Evidence.fromTree(fields);
    result.credits = credits;
    return result;
  }

  List<String> conflicts() {
    return conflicts;
  }

  /** Both values, from the word at which they part. */
  private String difference(String field, JsonNode offered) {
    String theirs = words(offered);
    String ours = words(fields.path(field));
    int from =
        theirs.lastIndexOf(' ', Arrays.mismatch(theirs.toCharArray(), ours.toCharArray()) - 1) + 1;
    return field
        + " has "
        + Words.quoted(theirs.substring(from))
        + " here, but the "
        + Words.quoted(ours.substring(from));
  }

  private static String words(JsonNode value) {
    if (value.has("text")) {
      return words(value.get("text"));
    }
    return value.isContainerNode()
        ? value.valueStream().map(Merge::words).collect(joining(" "))
        : Words.squeeze(value.asText());
  }

  private boolean isEditorial(String field) {
    return credits.containsKey(field) && credits.get(field).editorial();
  }

  private void dropUnlessEditorial(String field) {
    if (!isEditorial(field)) {
      drop(field);
    }
  }

  private void drop(String field) {
    fields.remove(field);
    credits.remove(field);
  }

  /** A value with its spacing evened out, since spacing is no change. */
  private static JsonNode folded(JsonNode value) {
    if (value.isTextual()) {
      return TextNode.valueOf(Words.squeeze(value.asText()));
    }
    JsonNode copy = value.deepCopy();
    if (copy instanceof ObjectNode object) {
      object.properties().forEach(field -> field.setValue(folded(field.getValue())));
    } else if (copy instanceof com.fasterxml.jackson.databind.node.ArrayNode array) {
      IntStream.range(0, array.size()).forEach(i -> array.set(i, folded(array.get(i))));
    }
    return copy;
  }
}
