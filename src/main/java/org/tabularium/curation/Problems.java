package org.tabularium.curation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.quote.QuotingClauses;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.catalogue.voice.Quotations;
import org.tabularium.catalogue.voice.Voice;
import org.tabularium.storage.Sql;
import org.tabularium.text.Words;

/** What in the archive waits for a curator. */
@ApplicationScoped
@Transactional
public class Problems {
  public static final int PAGE = 50;

  /**
   * Those that a condition on the record's JSON finds have that condition, and what to say of each.
   */
  public enum Topic {
    QUOTATIONS("Quotations that a record no longer holds", "content", "", ""),
    VOICES("Words whose author is unsure", "spanVoice", "", ""),
    DATES(
        "Unread dates",
        "date",
        "document -> 'date' -> 'precision' is null and document -> 'date' is not null and document"
            + " -> 'dataNotes' -> 'date' is not null",
        "document -> 'date' ->> 'text'"),
    PLACES(
        "Unplaced records",
        "places",
        "document -> 'places' is null and document -> 'credits' -> 'places' is null",
        "coalesce(document ->> 'location', document ->> 'coordinates')"),
    SOURCES(
        "Records without a source",
        "sources",
        "document -> 'sources' is null",
        "cast(null as text)"),
    PAGES("Missing continuation pages", "transcription", "", ""),
    DRAFTS("Drafts", "status", "document -> 'draft' is not null", "cast(null as text)");

    public final String title;

    /** The field of the form that mends it. */
    public final String field;

    private final String condition;
    private final String detail;

    Topic(String title, String field, String condition, String detail) {
      this.title = title;
      this.field = field;
      this.condition = condition;
      this.detail = detail;
    }

    public String key() {
      return Words.key(this);
    }
  }

  /** One record's problem. */
  public record Item(String id, String heading, String detail, List<SourceOffers.Offer> offers) {}

  /** Some of a topic's problems. */
  public record Listing(Topic topic, int total, List<Item> items) {}

  @Inject Catalogue catalogue;
  @Inject RulesetLibrary rulesets;
  @Inject Sql sql;

  public Listing list(Topic topic, int skipped, int most) {
    List<Map.Entry<String, String>> all =
        switch (topic) {
          case QUOTATIONS -> quotations();
          case VOICES -> voices();
          case PAGES -> pages();
          default ->
              sql
                  .rows(
                      "select id, "
                          + topic.detail
                          + " from evidence where document -> 'withdrawn' is null and "
                          + topic.condition
                          + " order by 2, 1")
                  .stream()
                  .map(row -> Map.entry(row.text(0), row.text(1)))
                  .toList();
        };
    List<Map.Entry<String, String>> shown = all.stream().skip(skipped).limit(most).toList();
    Map<String, LinkedRecord> records =
        catalogue.anyRecords(shown.stream().map(Map.Entry::getKey).toList()).stream()
            .collect(toMap(LinkedRecord::id, record -> record));
    var offers =
        new SourceOffers(topic == Topic.SOURCES && most > 0 ? catalogue.sources() : List.of());
    return new Listing(
        topic,
        all.size(),
        shown.stream()
            .map(
                each -> {
                  LinkedRecord record = requireNonNull(records.get(each.getKey()));
                  return new Item(
                      record.id(), record.heading(), each.getValue(), offers.to(record));
                })
            .toList());
  }

  /** The clauses whose words a record lacks. */
  public List<String> brokenIn(Evidence record) {
    return brokenIn(record, new QuotingClauses(rulesets)).toList();
  }

  private List<Map.Entry<String, String>> quotations() {
    var quoting = new QuotingClauses(rulesets);
    return catalogue.anyRecords(new TreeSet<>(quoting.byRecord().keySet())).stream()
        .flatMap(
            record ->
                brokenIn(record.evidence(), quoting).map(broken -> Map.entry(record.id(), broken)))
        .toList();
  }

  private static Stream<String> brokenIn(Evidence record, QuotingClauses quoting) {
    return quoting.byRecord().getOrDefault(record.id, List.of()).stream()
        .filter(reliance -> !reliance.isMetBy(record))
        .map(reliance -> Words.capitalised(reliance.describe()))
        .distinct();
  }

  /**
   * The database leaves out English with no quotation mark and no other script, which is never in
   * doubt.
   */
  private List<Map.Entry<String, String>> voices() {
    return sql
        .texts(
            """
            select cast(jsonb_strip_nulls(jsonb_build_object('id', id, 'content', content, 'rules', document -> 'rules',
              'spans', document -> 'spans')) as text)
            from evidence, lateral (select document ->> 'content' as content) part
            where document -> 'withdrawn' is null and (content ~ '["“”„\\u0370-\\u1DFF\\u1F00-\\u1FFF\\u2E80-\\uD7FF]' or document -> 'spans' is not null
              or (document -> 'rules' is not null and length(content) > 75 and content !~ ' (the|of|and) '))
            order by id
            """)
        .stream()
        .map(Evidence::fromJson)
        .flatMap(
            record ->
                new Quotations(record)
                    .stretches().stream()
                        .filter(stretch -> stretch.voice() == Voice.UNSURE)
                        .limit(1)
                        .map(
                            stretch ->
                                Words.squeeze(
                                    record
                                        .text("content")
                                        .substring(stretch.start(), stretch.end())))
                        .map(words -> Map.entry(record.id, "From " + Words.quoted(words))))
        .toList();
  }

  private List<Map.Entry<String, String>> pages() {
    return sql
        .rows(
            """
            with page as (
              select id, diary, regexp_replace(diary ->> 'name', '[.][0-9]+$', '') as diarist, '/' || right(diary ->> 'name', 2) as year
              from evidence, lateral (select document -> 'diary' as diary) part
              where document -> 'diary' is not null and document -> 'withdrawn' is null)
            select distinct id, day
            from page, jsonb_array_elements_text(coalesce(diary -> 'on', '[]') || coalesce(diary -> 'from', '[]')) as day
            where (diarist, case when day like '%/%/%' then day else day || year end)
              not in (select diarist, (diary ->> 'day') || year from page)
            order by 1, 2
            """)
        .stream()
        .map(row -> Map.entry(row.text(0), "The page of " + row.text(1) + " is not held"))
        .toList();
  }
}
