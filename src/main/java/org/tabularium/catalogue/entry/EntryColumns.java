package org.tabularium.catalogue.entry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.reference.Reference;

/**
 * What is done alike to every column of an entry. Revisions and {@code edited} go by the columns'
 * names.
 */
public final class EntryColumns {
  private static final String EDITED = "edited";
  private static final ObjectMapper JSON =
      new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);

  private static final Set<String> PARTS =
      JSON.valueToTree(new Reference())
          .propertyStream()
          .map(Map.Entry::getKey)
          .filter(column -> !column.equals("url"))
          .collect(Collectors.toSet());

  private EntryColumns() {}

  /** Lays what curators have set in {@code held} over a newly bundled entry. */
  public static <T extends Entry> T withEditsOf(@Nullable T held, T bundled) {
    if (held == null) {
      return bundled;
    }
    Set<String> kept = editedIn(treeOf(held));
    kept.add(EDITED);
    return set(bundled, treeOf(held).retain(kept));
  }

  /** Gives an entry what it lacks and another has. */
  public static <T extends Entry> void fillGaps(T entry, T other) {
    ObjectNode own = treeOf(entry);
    ObjectNode given = treeOf(other);
    given.properties().removeIf(column -> !isBlank(own.path(column.getKey())));
    set(entry, given);
  }

  static void setParts(Source source, Reference parts) {
    set(source, JSON.<ObjectNode>valueToTree(parts).removeNulls());
  }

  /**
   * Gives a stored source the parts that its citation is now found to have. Once a curator has set
   * any part, only gaps are filled.
   */
  public static void splitAgain(Source source) {
    ObjectNode own = treeOf(source);
    Set<String> edited = editedIn(own);
    if (source.kind.equals(Source.UNPARSED) && source.title == null) {
      edited.remove("kind");
    }
    Source parsed = Citations.parse(source.citation);
    ObjectNode parts = treeOf(parsed);
    parts.retain(PARTS);
    boolean curated = edited.stream().anyMatch(PARTS::contains);
    parts
        .properties()
        .removeIf(
            part -> {
              JsonNode held = own.path(part.getKey());
              return edited.contains(part.getKey())
                  || (curated && !isBlank(held) && !held.asText().equals(Source.UNPARSED))
                  || (parsed.title == null && !isBlank(held))
                  || held.asText().equals(part.getValue().asText() + ".");
            });
    set(source, parts);
  }

  /**
   * Adds the columns in which an entry differs from the stored one to those marked as a curator's.
   */
  static Entry marked(Entry entry, @Nullable Entry held) {
    ObjectNode before = held == null ? JSON.createObjectNode() : treeOf(held);
    Set<String> edited = editedIn(before);
    treeOf(entry)
        .remove(List.of(EDITED))
        .forEachEntry(
            (column, value) -> {
              if (held == null ? !isBlank(value) : !value.equals(before.get(column))) {
                edited.add(column);
              }
            });
    return set(entry, JSON.valueToTree(Map.of(EDITED, edited)));
  }

  /** One that may be changed, and then saved or not. */
  @SuppressWarnings("unchecked") // An object's class is that of its type.
  public static <T extends Entry> T copy(T entry) {
    return fromTree(treeOf(entry), (Class<T>) entry.getClass());
  }

  public static <T extends Entry> T fromTree(ObjectNode columns, Class<T> type) {
    return JSON.convertValue(columns, type);
  }

  static <T extends Entry> T read(String row, Class<T> type) {
    return Uncheck.get(() -> JSON.readValue(row, type));
  }

  public static ObjectNode treeOf(Entry entry) {
    return JSON.valueToTree(entry);
  }

  private static <T> T set(T entry, JsonNode columns) {
    return Uncheck.get(() -> JSON.updateValue(entry, columns));
  }

  private static Set<String> editedIn(ObjectNode row) {
    return row.path(EDITED)
        .valueStream()
        .map(JsonNode::asText)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static boolean isBlank(JsonNode value) {
    return value.isNull() || (value.isArray() && value.isEmpty());
  }
}
