package org.tabularium.ingest.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.geography.Coordinates;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.Words;

/**
 * A record as the values that are merged one by one. Each unmapped column and each kind of social
 * context is a value of its own, with a name such as "fields.materials".
 */
public final class FieldValues {
  /** Kept by the archive, or worked out afresh after each merge. */
  private static final Set<String> UNMERGED =
      Set.of("id", "firstCredit", "credits", "dataNotes", "points", "diary", "signedNotes");

  /** Their order is of no account. */
  private static final Set<String> SETS =
      Set.of("games", "places", "sources", "uncertainty", "notKnown", "links", "social", "notes");

  private FieldValues() {}

  static Map<String, JsonNode> of(Evidence evidence) {
    Map<String, JsonNode> values = new LinkedHashMap<>();
    for (var member : evidence.toTree().properties()) {
      switch (member.getKey()) {
        case "fields" ->
            member
                .getValue()
                .forEach(
                    field ->
                        ((ArrayNode)
                                values.computeIfAbsent(
                                    "fields." + Role.plain(field.path("name").asText()),
                                    unseen -> JsonNodeFactory.instance.arrayNode()))
                            .add(field));
        case "social" ->
            member
                .getValue()
                .properties()
                .forEach(kind -> values.put("social." + kind.getKey(), kind.getValue()));
        default -> values.put(member.getKey(), member.getValue());
      }
    }
    values.keySet().removeAll(UNMERGED);
    return values;
  }

  /** A record with these values, and with the id, credits and notes of {@code stored}. */
  static Evidence replacing(Evidence stored, Map<String, JsonNode> values) {
    Evidence record = toEvidence(values);
    record.id = stored.id;
    record.firstCredit = stored.firstCredit;
    record.signedNotes = stored.signedNotes;
    record.credits = new TreeMap<>(stored.credits);
    record.dataNotes = new TreeMap<>(stored.dataNotes);
    return record;
  }

  private static Evidence toEvidence(Map<String, JsonNode> values) {
    ObjectNode tree = JsonNodeFactory.instance.objectNode();
    values.forEach(
        (name, value) -> {
          switch (group(name)) {
            case "fields" -> tree.withArrayProperty("fields").addAll((ArrayNode) value);
            case "social" ->
                tree.withObjectProperty("social").set(name.substring(name.indexOf('.') + 1), value);
            default -> tree.set(name, value);
          }
        });
    return Evidence.fromTree(tree);
  }

  /**
   * The record's values. Of those named, each that it shares with {@code from} is {@code to}'s
   * instead.
   */
  static Map<String, JsonNode> exchanging(
      Evidence record, Set<String> names, Evidence from, Evidence to) {
    Map<String, JsonNode> values = of(record);
    of(from)
        .forEach(
            (name, value) -> {
              if (names.contains(name) && value.equals(values.get(name))) {
                values.compute(name, (same, old) -> of(to).get(name));
              }
            });
    return values;
  }

  /** The names of the values in which two records differ. */
  public static Set<String> differences(Evidence one, Evidence other) {
    Map<String, JsonNode> ones = of(one);
    Map<String, JsonNode> others = of(other);
    return Stream.concat(ones.keySet().stream(), others.keySet().stream())
        .filter(name -> !Objects.equals(ones.get(name), others.get(name)))
        .collect(toCollection(LinkedHashSet::new));
  }

  static boolean isSet(String name) {
    return SETS.contains(group(name));
  }

  /** What a value says, apart from spacing, the spelling of a date, and the case of a header. */
  static List<String> meaning(String name, JsonNode value) {
    if (name.equals("date")) {
      return List.of(requireNonNull(toEvidence(Map.of(name, value)).date).label());
    }
    if (name.equals("coordinates") && !Coordinates.read(value.asText()).isEmpty()) {
      return List.of(
          Coordinates.read(value.asText()).stream()
              .map(point -> point.latitude() + ", " + point.longitude())
              .collect(joining("; ")));
    }
    if (name.equals("transcription")) {
      return List.of(Words.squeeze(String.join(" ", value.findValuesAsText("text"))));
    }
    return (value.isArray() ? value.valueStream() : Stream.of(value))
        .map(
            item ->
                item.has("source")
                    ? item.get("source")
                    : item.has("value") ? item.get("value") : item)
        .map(item -> Words.squeeze(item.isValueNode() ? item.asText() : item.toString()))
        .toList();
  }

  private static String group(String name) {
    return name.split("\\.", 2)[0];
  }
}
