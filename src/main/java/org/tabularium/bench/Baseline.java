package org.tabularium.bench;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.dates.DateRange;
import org.tabularium.dates.Day;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.FacetValue;
import org.tabularium.search.index.Text;
import org.tabularium.search.index.Vocabularies;
import org.tabularium.search.query.SearchField;
import org.tabularium.storage.Database;
import org.tabularium.storage.DirectSql;
import org.tabularium.text.Batches;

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

  private final DirectSql sql;
  private final Map<String, Integer> facetNumbers = new HashMap<>();

  Baseline(Database.Login login) {
    this.sql = new DirectSql(login);
    // Compiling a plan costs more than it saves here, and a plan made for the very words is better.
    sql.execute(
        "set work_mem = '64MB'; set maintenance_work_mem = '256MB'; set jit = off; set"
            + " plan_cache_mode = force_custom_plan");
  }

  void load(List<String> ids, Catalogue catalogue) {
    sql.execute(
        """
        drop table if exists baseline;
        create table baseline (
          id text primary key, heading text, names text, body text, facets integer[], from_year integer,
          words tsvector generated always as (
            setweight(to_tsvector('english', names), 'A') || to_tsvector('english', body)) stored);
        alter table baseline alter column words set storage main
        """);
    Vocabularies vocabularies = Vocabularies.of(catalogue);
    for (List<String> batch : Batches.of(ids, BATCH)) {
      add(catalogue.records(batch), vocabularies);
    }
    sql.execute(
        "create index on baseline using gin (words); create index on baseline using gin (facets)");
    sql.execute("vacuum analyze");
    sql.execute("checkpoint");
  }

  boolean indexes(String word) {
    return sql.one("select length(to_tsvector('english', ?)) = 1", word).flag(0);
  }

  /** Returns how many records match. */
  int ask(Question question) {
    String filters =
        question.filters().entrySet().stream()
                .map(
                    filter ->
                        " and facets @> array[" + number(filter.getKey(), filter.getValue()) + "]")
                .collect(joining())
            + (question.toYear() == null ? "" : " and from_year <= " + question.toYear());
    String words = question.words();
    return sql.one(SEARCH.formatted(filters), words, words, words).number(0);
  }

  @Override
  public void close() {
    sql.close();
  }

  private void add(List<LinkedRecord> records, Vocabularies vocabularies) {
    sql.executeForAll(
        """
        insert into baseline
        select id, heading, names, body, cast(facets as integer[]), cast(from_year as integer)
        from unnest(?, ?, ?, ?, ?, ?) as given (id, heading, names, body, facets, from_year)
        """,
        records,
        LinkedRecord::id,
        LinkedRecord::heading,
        record -> words(Text.of(record, vocabularies), true),
        record -> words(Text.of(record, vocabularies), false),
        record ->
            FacetValue.of(record, vocabularies, List.of()).stream()
                .map(value -> String.valueOf(number(value.facet(), value.value())))
                .collect(joining(",", "{", "}")),
        record ->
            Optional.ofNullable(record.evidence().date)
                .map(DateRange::from)
                .map(Day::year)
                .orElse(null));
  }

  private static String words(List<Text> texts, boolean names) {
    return texts.stream()
        .filter(
            text -> SearchField.usual().contains(text.field()) && text.field().isName() == names)
        .map(Text::words)
        .collect(joining("\n"));
  }

  private int number(Facet facet, String value) {
    return facetNumbers.computeIfAbsent(facet + "=" + value, unseen -> facetNumbers.size());
  }
}
