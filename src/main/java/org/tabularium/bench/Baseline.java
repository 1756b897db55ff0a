package org.tabularium.bench;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.DateRange;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.FacetValue;
import org.tabularium.search.index.Text;
import org.tabularium.search.index.Vocabularies;
import org.tabularium.search.query.SearchField;

/**
 * The same records in PostgreSQL's own full-text search, set up as its manual advises: a stored,
 * weighted tsvector with a GIN index. Facets are an indexed array of numbers, so there is no join.
 */
final class Baseline implements AutoCloseable {
  private static final int BATCH = 1_000;
  private static final String SEARCH =
      """
      with found as materialized (
        select id, facets, ts_rank(words, query) as rank
        from baseline, websearch_to_tsquery('english', ?) as query
        where words @@ websearch_to_tsquery('english', ?) %s)
      select (select count(*) from found),
        (select json_agg(json_build_array(id, heading,
            ts_headline('english', body, websearch_to_tsquery('english', ?))))
          from (select id from found order by rank desc, id limit 20) best join baseline using (id)),
        (select json_agg(json_build_array(facet, count))
          from (select facet, count(*) from (select unnest(facets) as facet from found) each_one
            group by facet) counted)
      """;

  private final Connection connection;
  private final Map<String, Integer> facetNumbers = new HashMap<>();

  Baseline(DataSource database) throws SQLException {
    this.connection = database.getConnection();
    // Compiling a plan costs more than it saves here, and a plan made for the very words is better.
    execute(
        "set work_mem = '64MB'; set maintenance_work_mem = '256MB'; set jit = off; set"
            + " plan_cache_mode = force_custom_plan");
  }

  void load(List<String> ids, Catalogue catalogue) throws SQLException {
    execute(
        """
        drop table if exists baseline;
        create table baseline (
          id text primary key, heading text, names text, body text, facets integer[], from_year integer,
          words tsvector generated always as (
            setweight(to_tsvector('english', names), 'A') || to_tsvector('english', body)) stored);
        alter table baseline alter column words set storage main
        """);
    Vocabularies vocabularies = Vocabularies.of(catalogue);
    try (PreparedStatement insert =
        connection.prepareStatement("insert into baseline values (?, ?, ?, ?, ?, ?)")) {
      for (int from = 0; from < ids.size(); from += BATCH) {
        for (LinkedRecord record :
            catalogue.records(ids.subList(from, Math.min(ids.size(), from + BATCH)))) {
          add(insert, record, vocabularies);
        }
        insert.executeBatch();
      }
    }
    execute(
        "create index on baseline using gin (words); create index on baseline using gin (facets)");
    execute("vacuum analyze");
    execute("checkpoint");
  }

  boolean indexes(String word) {
    try (PreparedStatement query =
        connection.prepareStatement("select length(to_tsvector('english', ?)) = 1")) {
      query.setString(1, word);
      try (ResultSet row = query.executeQuery()) {
        return row.next() && row.getBoolean(1);
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns how many records match. */
  int ask(Question question) throws SQLException {
    String filters =
        question.filters().entrySet().stream()
                .map(
                    filter ->
                        " and facets @> array[" + number(filter.getKey(), filter.getValue()) + "]")
                .collect(joining())
            + (question.toYear() == null ? "" : " and from_year <= " + question.toYear());
    try (PreparedStatement query = connection.prepareStatement(SEARCH.formatted(filters))) {
      for (int i = 1; i <= 3; i++) {
        query.setString(i, question.words());
      }
      try (ResultSet row = query.executeQuery()) {
        row.next();
        return row.getInt(1);
      }
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private void add(PreparedStatement insert, LinkedRecord record, Vocabularies vocabularies)
      throws SQLException {
    List<Text> texts =
        Text.of(record, vocabularies).stream()
            .filter(text -> SearchField.usual().contains(text.field()))
            .toList();
    DateRange date = record.evidence().date;
    insert.setString(1, record.id());
    insert.setString(2, record.heading());
    insert.setString(
        3,
        texts.stream()
            .filter(text -> text.field().isName())
            .map(Text::words)
            .collect(joining("\n")));
    insert.setString(
        4,
        texts.stream()
            .filter(text -> !text.field().isName())
            .map(Text::words)
            .collect(joining("\n")));
    insert.setObject(
        5,
        FacetValue.of(record, vocabularies, List.of()).stream()
            .mapToInt(value -> number(value.facet(), value.value()))
            .toArray());
    insert.setObject(
        6, date == null || date.from() == null ? null : date.from().year(), Types.INTEGER);
    insert.addBatch();
  }

  private int number(Facet facet, String value) {
    return facetNumbers.computeIfAbsent(facet + "=" + value, unseen -> facetNumbers.size());
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
