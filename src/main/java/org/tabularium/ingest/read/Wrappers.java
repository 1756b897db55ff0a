package org.tabularium.ingest.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Finds the records in an object that only holds a list of them, as APIs and JSON-LD give. */
final class Wrappers {
  private static final Set<String> LISTS =
      Set.of(
          "@graph",
          "data",
          "items",
          "results",
          "records",
          "rows",
          "docs",
          "hits",
          "objects",
          "entries",
          "features",
          "member",
          "hydra:member",
          "orderedItems");

  /** What stands around one record of such a list. */
  private static final List<String> ENVELOPES =
      List.of("_source", "properties", "attributes", "fields", "data");

  /** Only a record has these, and not a list's own heading. */
  private static final List<String> OF_A_RECORD =
      List.of("revision", "o:id", "content", "rules", "transcription", "games", "sources");

  private static final int DEEPEST = 3;

  private Wrappers() {}

  /** Empty where the object is a record itself. Refuses one with several lists. */
  static Optional<List<JsonNode>> recordsIn(JsonNode object) {
    if (OF_A_RECORD.stream().anyMatch(object::has)) {
      return Optional.empty();
    }
    Map<String, JsonNode> lists = new LinkedHashMap<>();
    collect(object, "", describes(object), DEEPEST, lists);
    if (lists.keySet().stream().anyMatch(Wrappers::isUsual)) {
      lists.keySet().removeIf(path -> !isUsual(path));
    }
    if (lists.size() > 1) {
      throw new Refusal(
          "the object holds several lists that may be its records, "
              + Words.series(lists.keySet().stream().map(Words::quoted).toList(), "and")
              + "; save the right one as a file of its own");
    }
    return lists.values().stream()
        .findFirst()
        .map(list -> list.valueStream().map(Wrappers::opened).toList());
  }

  /** Whether it says anything that a record has a field for, beyond an id. */
  static boolean describes(JsonNode object) {
    return object
        .propertyStream()
        .anyMatch(
            member ->
                member.getKey().matches("dcterms:.*|o:title")
                    || (!ENVELOPES.contains(member.getKey())
                        && Role.ofHeader(member.getKey())
                            .filter(role -> role != Role.ID && role != Role.TYPE)
                            .isPresent()));
  }

  /** Beside a title, only a list with a usual name is taken for the records. */
  private static void collect(
      JsonNode object, String path, boolean usualOnly, int depth, Map<String, JsonNode> lists) {
    for (var member : object.properties()) {
      JsonNode value = member.getValue();
      if (value.isArray()
          && (!usualOnly || LISTS.contains(member.getKey()))
          && value.valueStream().map(Wrappers::opened).anyMatch(Wrappers::describes)) {
        lists.put(path + member.getKey(), value);
      } else if (value.isObject() && depth > 1) {
        collect(value, path + member.getKey() + ".", usualOnly, depth - 1, lists);
      }
    }
  }

  private static boolean isUsual(String path) {
    return LISTS.contains(path.substring(path.lastIndexOf('.') + 1));
  }

  private static JsonNode opened(JsonNode item) {
    for (String envelope : ENVELOPES) {
      if (item.get(envelope) instanceof ObjectNode inner
          && (item.has("geometry") || !describes(item))) {
        ObjectNode whole = inner.deepCopy();
        item.propertyStream()
            .filter(member -> !member.getKey().equals(envelope) && !member.getKey().equals("type"))
            .forEach(
                member ->
                    whole.putIfAbsent(
                        member.getKey().equals("_id") ? "id" : member.getKey(), member.getValue()));
        return whole;
      }
    }
    return item;
  }
}
