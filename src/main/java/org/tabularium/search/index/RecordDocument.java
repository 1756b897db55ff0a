package org.tabularium.search.index;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.SortedNumericDocValuesField;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateRange;
import org.tabularium.dates.Day;
import org.tabularium.language.Splitter;
import org.tabularium.search.query.Queries;
import org.tabularium.search.query.SearchField;
import org.tabularium.search.words.Analysis;
import org.tabularium.search.words.Terms;

/** A record as the index holds it: enough to find, count and list it without the database. */
public final class RecordDocument {
  /** Raise this with any change to fields or analysis. An index of another layout is rebuilt. */
  static final String LAYOUT = "6";

  public static final String ID = "id";
  public static final String TITLE = "title";
  public static final String HEADING = "heading";
  public static final String TYPE = "type";
  public static final String DATE = "date";
  public static final String PLACE = "place";
  public static final String RULESET = "ruleset";
  public static final String TEXT = "text";
  public static final String FIRST_DAY = "firstDay";
  public static final String LAST_DAY = "lastDay";
  public static final String OPEN_ENDED = "openEnded";
  static final String FACETS = "facets";
  static final String YEARS = "years";
  static final String SPOTS = "spots";

  private static final FieldType FORMS = new FieldType();

  static {
    FORMS.setIndexOptions(IndexOptions.DOCS);
    FORMS.setOmitNorms(true);
    FORMS.freeze();
  }

  private final Document document = new Document();
  private final Set<String> languages = new TreeSet<>();

  private RecordDocument() {}

  static Document of(LinkedRecord record, Vocabularies vocabularies) {
    var built = new RecordDocument();
    built.addListing(record);
    built.addTexts(Text.of(record, vocabularies));
    built.addDate(record.evidence().date);
    built.languages.addAll(record.evidence().statedLanguages());
    for (FacetValue value : FacetValue.of(record, vocabularies, built.languages)) {
      built.document.add(new SortedSetDocValuesField(FACETS, new BytesRef(value.encoded())));
    }
    MapPoint.of(record)
        .forEach(spot -> built.document.add(new SortedNumericDocValuesField(SPOTS, spot.packed())));
    return built.document;
  }

  private void addListing(LinkedRecord record) {
    Evidence evidence = record.evidence();
    document.add(new StringField(ID, record.id(), Field.Store.YES));
    document.add(new SortedDocValuesField(ID, new BytesRef(record.id())));
    document.add(
        new SortedDocValuesField(
            HEADING, new BytesRef(Splitter.key(FacetValue.shortened(record.heading())))));
    store(TITLE, record.title());
    store(HEADING, record.heading());
    store(TYPE, evidence.type);
    store(DATE, evidence.date == null ? null : evidence.date.label());
    store(
        PLACE,
        record.places().isEmpty()
            ? evidence.location
            : record.places().stream().map(place -> place.name).collect(joining(", ")));
    record.rulesets().forEach(ruleset -> store(RULESET, ruleset.id()));
  }

  private void addTexts(List<Text> texts) {
    Map<SearchField, List<Analysis>> byField = new EnumMap<>(SearchField.class);
    for (Text text : texts) {
      Analysis analysis = text.analysed();
      byField.computeIfAbsent(text.field(), unseen -> new ArrayList<>()).add(analysis);
      store(TEXT, text.encoded());
      if (text.field() == SearchField.CONTENT || text.field() == SearchField.TRANSCRIPTION) {
        languages.addAll(analysis.languages());
      } else if (text.field().isName() || text.field() == SearchField.ID) {
        document.add(
            new StringField(
                Queries.WHOLE_NAME,
                Splitter.key(FacetValue.shortened(text.words())),
                Field.Store.NO));
      }
    }
    byField.forEach(
        (field, analyses) -> {
          document.add(new TextField(field.stems(), new Terms(analyses, true)));
          document.add(new Field(field.forms(), new Terms(analyses, false), FORMS));
        });
  }

  private void addDate(@Nullable DateRange date) {
    Years years = Years.of(date);
    if (date != null && years != null) {
      List<Day> known = Stream.of(date.from(), date.to()).filter(Objects::nonNull).toList();
      document.add(new NumericDocValuesField(OPEN_ENDED, 2 - known.size()));
      store(OPEN_ENDED, known.size() == 1 ? "yes" : null);
      document.add(new NumericDocValuesField(YEARS, years.packed()));
      document.add(new NumericDocValuesField(FIRST_DAY, Collections.min(known).ordinal()));
      document.add(new NumericDocValuesField(LAST_DAY, Collections.max(known).ordinal()));
    }
  }

  private void store(String name, @Nullable String value) {
    if (value != null) {
      document.add(new StoredField(name, value));
    }
  }
}
