package org.tabularium.curation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Gap;
import org.tabularium.catalogue.quote.QuotingClauses;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.catalogue.voice.Quotations;
import org.tabularium.catalogue.voice.Voice;
import org.tabularium.storage.Sql;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;

/** What in the archive waits for a curator. */
@ApplicationScoped
@Transactional
public class Problems {
  public static final int PAGE = 50;
  private static final int MOST_GROUPS = 15;

  /**
   * Those that a condition on the record's JSON finds have that condition, and what to say of each.
   */
  public enum Topic {
    QUOTATIONS("Quotations that a record no longer holds", "content", null, "", ""),
    VOICES("Words whose author is unsure", "spanVoice", Gap.VOICE, "", ""),
    DATES(
        "Unread dates",
        "date",
        Gap.DATE,
        "document -> 'date' -> 'precision' is null and document -> 'date' is not null and document"
            + " -> 'dataNotes' -> 'date' is not null",
        "document -> 'date' ->> 'text'"),
    PLACES(
        "Unplaced records",
        "places",
        Gap.PLACE,
        "document -> 'places' is null and document -> 'credits' -> 'places' is null",
        "coalesce(document ->> 'location', document ->> 'coordinates')"),
    SOURCES(
        "Records without a source",
        "sources",
        Gap.SOURCE,
        "document -> 'sources' is null",
        "cast(null as text)"),
    PAGES("Missing continuation pages", "transcription", Gap.PAGE, "", ""),
    DRAFTS("Drafts", "status", null, "document -> 'draft' is not null", "cast(null as text)");

    public final String title;

    /** The field of the form that mends it. */
    public final String field;

    /** Null where it cannot be marked as not known. */
    public final @Nullable Gap gap;

    private final String condition;
    private final String detail;

    Topic(String title, String field, @Nullable Gap gap, String condition, String detail) {
      this.title = title;
      this.field = field;
      this.gap = gap;
      this.condition = condition;
      this.detail = detail;
    }

    public String key() {
      return Words.key(this);
    }
  }

  /**
   * Which problems are asked for.
   *
   * @param collection how their records' ids must begin, up to the last dot; or null
   * @param detail what they must all say, or null
   * @param marked whether it is those marked as not known, which are otherwise left out
   */
  public record Question(
      Topic topic, @Nullable String collection, @Nullable String detail, boolean marked) {
    public static Question of(Parameters parameters) {
      return new Question(
          parameters.choice("topic", Topic.DATES),
          parameters.one("collection"),
          parameters.one("detail"),
          Boolean.TRUE.equals(parameters.flag("marked")));
    }

    public String link() {
      return new Parameters(Map.of("topic", List.of(topic.key())))
          .with("collection", requireNonNullElse(collection, ""))
          .with("detail", requireNonNullElse(detail, ""))
          .with("marked", marked ? "yes" : "")
          .link("/curate/problems");
    }
  }

  /** One record's problem. */
  public record Item(
      LinkedRecord record,
      String detail,
      List<SourceOffers.Offer> sources,
      PlaceOffers.Offers places) {}

  /** Records of one collection, or with the very same problem. */
  public record Group(String label, Question question, int records, PlaceOffers.Offers places) {}

  /** Some of a topic's problems. {@code marked} counts those that are set aside as not known. */
  public record Listing(
      Question question, int total, int marked, List<Group> groups, List<Item> items) {
    public Topic topic() {
      return question.topic;
    }
  }

  private record Problem(String id, String detail, boolean marked) {
    String collection() {
      return id.substring(0, Math.max(0, id.lastIndexOf('.')));
    }

    boolean answers(Question question) {
      return marked == question.marked
          && (question.collection == null || question.collection.equals(collection()))
          && (question.detail == null || question.detail.equals(detail.strip()));
    }
  }

  @Inject Catalogue catalogue;
  @Inject RulesetLibrary rulesets;
  @Inject Sql sql;

  public Listing list(Question question, int skipped, int most) {
    Topic topic = question.topic;
    List<Problem> all = all(topic);
    List<Problem> asked = all.stream().filter(problem -> problem.answers(question)).toList();
    int marked = (int) all.stream().filter(Problem::marked).count();
    if (most == 0) {
      return new Listing(question, asked.size(), marked, List.of(), List.of());
    }
    List<Problem> shown = asked.stream().skip(skipped).limit(most).toList();
    Map<String, LinkedRecord> records =
        catalogue.anyRecords(shown.stream().map(Problem::id).toList()).stream()
            .collect(toMap(LinkedRecord::id, record -> record));
    var sources = new SourceOffers(topic == Topic.SOURCES ? catalogue.sources() : List.of());
    var places =
        new PlaceOffers(topic == Topic.PLACES ? catalogue.places() : new Tree<>(List.of()));
    return new Listing(
        question,
        asked.size(),
        marked,
        groups(question, asked, places),
        shown.stream()
            .map(
                each -> {
                  LinkedRecord record = requireNonNull(records.get(each.id));
                  return new Item(
                      record,
                      each.detail,
                      sources.to(record),
                      places.to(topic == Topic.PLACES ? record.evidence().location : null));
                })
            .toList());
  }

  public List<String> ids(Question question) {
    return all(question.topic).stream()
        .filter(problem -> problem.answers(question))
        .map(Problem::id)
        .distinct()
        .toList();
  }

  private static List<Group> groups(Question asked, List<Problem> problems, PlaceOffers places) {
    return Stream.concat(
            shared(problems, Problem::collection)
                .filter(same -> same.getValue() < problems.size())
                .map(
                    same ->
                        new Group(
                            "In " + same.getKey(),
                            new Question(asked.topic, same.getKey(), asked.detail, asked.marked),
                            same.getValue().intValue(),
                            places.to(null))),
            shared(problems, problem -> problem.detail.strip())
                .map(
                    same ->
                        new Group(
                            same.getKey(),
                            new Question(
                                asked.topic, asked.collection, same.getKey(), asked.marked),
                            same.getValue().intValue(),
                            places.to(asked.topic == Topic.PLACES ? same.getKey() : null))))
        .toList();
  }

  /** The commonest values that several problems have, with how many do. */
  private static Stream<Map.Entry<String, Long>> shared(
      List<Problem> problems, Function<Problem, String> value) {
    return problems.stream()
        .collect(groupingBy(value, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .filter(same -> !same.getKey().isEmpty() && same.getValue() > 1)
        .sorted(Comparator.comparingLong(same -> -same.getValue()))
        .limit(MOST_GROUPS);
  }

  private List<Problem> all(Topic topic) {
    List<Map.Entry<String, String>> found =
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
    Set<String> marked =
        topic.gap == null || found.isEmpty()
            ? Set.of()
            : Set.copyOf(
                sql.texts(
                    "select id from evidence where jsonb_exists(document -> 'notKnown', ?)",
                    topic.gap.key()));
    return found.stream()
        .map(each -> new Problem(each.getKey(), each.getValue(), marked.contains(each.getKey())))
        .toList();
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
