package org.tabularium.catalogue;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Games, sources and places as their revisions hold them: each row as JSON, by its columns' names.
 */
@ApplicationScoped
@Transactional
public class Entries {
  private static final String EDITED = "edited";
  private static final ObjectMapper JSON =
      new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);

  private final Sql sql;

  Entries(EntityManager entities) {
    this.sql = new Sql(entities);
  }

  /** Lays what curators have set in {@code held} over a newly bundled entity. */
  public static <T> T withEditsOf(@Nullable T held, T bundled) {
    if (held == null) {
      return bundled;
    }
    ObjectNode edits = treeOf(held);
    edits.retain(
        Stream.concat(Stream.of(EDITED), edits.path(EDITED).valueStream().map(JsonNode::asText))
            .toList());
    try {
      return JSON.updateValue(bundled, edits);
    } catch (JsonMappingException e) {
      throw new IllegalStateException(e);
    }
  }

  public static ObjectNode treeOf(Object entity) {
    return JSON.valueToTree(entity);
  }

  public Optional<ObjectNode> find(Kind kind, String key) {
    return first(
        "select to_jsonb(entry) from " + kind.table + " entry where " + kind.key + " = ?", key);
  }

  public ObjectNode at(Kind kind, String key, int revision) {
    return NotHeld.require(
        "revision " + revision + " of",
        key,
        () ->
            first(
                "select document from entry_revision where kind = ? and key = ? and revision = ?",
                kind.table,
                key,
                revision));
  }

  /**
   * Saves a curator's change, and marks the columns that it sets. The caller holds the lock for
   * edits.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public void save(Kind kind, ObjectNode entry) {
    String key = entry.path(kind.key).asText();
    Optional<ObjectNode> stored = find(kind, key);
    List<String> columns =
        sql.texts(
            "select jsonb_object_keys(to_jsonb(jsonb_populate_record(cast(null as "
                + kind.table
                + "), '{}')))");
    // A revision from before a column was added lacks it.
    ObjectNode row =
        stored.map(ObjectNode::deepCopy).orElseGet(JSON::createObjectNode).setAll(entry);
    Set<String> edited = new TreeSet<>();
    stored.ifPresent(held -> held.path(EDITED).forEach(column -> edited.add(column.asText())));
    ObjectNode before = stored.orElseGet(JSON::createObjectNode);
    columns.stream()
        .filter(column -> !column.equals(EDITED) && !same(before.path(column), row.path(column)))
        .forEach(edited::add);
    row.set(EDITED, JSON.valueToTree(edited));
    sql.rows(
        "insert into "
            + kind.table
            + " select * from jsonb_populate_record(cast(null as "
            + kind.table
            + "), cast(? as jsonb)) on conflict ("
            + kind.key
            + ") do update set "
            + columns.stream()
                .filter(column -> !column.equals(kind.key))
                .map(column -> column + " = excluded." + column)
                .collect(joining(", ")),
        row.toString());
  }

  private static boolean same(JsonNode one, JsonNode other) {
    if (one.isMissingNode()) {
      return other.isNull() || (other.isArray() && other.isEmpty());
    }
    return (one.isNumber() && other.isNumber())
        ? one.asDouble() == other.asDouble()
        : one.equals(other);
  }

  private Optional<ObjectNode> first(String query, Object... parameters) {
    return sql.texts(query, parameters).stream().findFirst().map(Entries::parse);
  }

  private static ObjectNode parse(String json) {
    try {
      return (ObjectNode) JSON.readTree(json);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }
}
