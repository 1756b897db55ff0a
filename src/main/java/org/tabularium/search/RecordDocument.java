package org.tabularium.search;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Day;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.GameType;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.Term;
import org.tabularium.catalogue.Tree;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Words;

/** A record as the index holds it: enough to find it and to list it without the database. */
final class RecordDocument {
  /** Raise this with any change to fields or analysis. An index of another layout is rebuilt. */
  static final String LAYOUT = "1";

  static final String ID = "id";
  static final String TITLE = "title";
  static final String HEADING = "heading";
  static final String TYPE = "typeLabel";
  static final String DATE = "date";

  /**
   * Not {@link #DATE}: an unread date has a label and no order, and a Lucene field must be alike in
   * every document.
   */
  static final String DATE_ORDER = "dateOrder";

  static final String PLACE = "place";
  static final String RULESET = "ruleset";
  static final String FROM_YEAR = "fromYear";
  static final String TO_YEAR = "toYear";
  static final String CONFIDENCE = "confidence";
  static final String PLAYABLE = "playable";

  private static final int LONGEST_LABEL = 200;

  private final Document document = new Document();
  private final Map<SearchField, StringJoiner> texts = new EnumMap<>(SearchField.class);

  private RecordDocument() {}

  static Document of(LinkedRecord record, Tree<Place> places, Tree<GameType> gameTypes) {
    var built = new RecordDocument();
    built.addListing(record);
    built.addTexts(record);
    built.addFacets(record, places, gameTypes);
    built.addRanges(record.evidence());
    built.texts.forEach(
        (field, text) ->
            built.document.add(new TextField(field.name(), text.toString(), Field.Store.YES)));
    return built.document;
  }

  private void addListing(LinkedRecord record) {
    Evidence evidence = record.evidence();
    document.add(new StringField(ID, record.id(), Field.Store.YES));
    document.add(new SortedDocValuesField(ID, new BytesRef(record.id())));
    document.add(
        new SortedDocValuesField(
            HEADING,
            new BytesRef(
                shortened(
                    Normalizer.normalize(record.heading(), Normalizer.Form.NFKD)
                        .replaceAll("\\p{M}", "")
                        .toLowerCase(Locale.ROOT)))));
    document.add(
        new StringField(PLAYABLE, String.valueOf(!record.rulesets().isEmpty()), Field.Store.NO));
    store(TITLE, record.title());
    store(HEADING, record.heading());
    store(TYPE, evidence.type);
    store(DATE, evidence.date == null ? null : evidence.date.label());
    store(
        PLACE,
        record.places().isEmpty()
            ? evidence.location
            : record.places().stream().map(Place::name).collect(joining(", ")));
    record.rulesets().forEach(ruleset -> store(RULESET, ruleset.id()));
  }

  private void addTexts(LinkedRecord record) {
    Evidence evidence = record.evidence();
    text(
        SearchField.NAMES,
        Stream.concat(
            Stream.of(evidence.id, evidence.heading, evidence.title),
            record.games().stream().flatMap(game -> game.names().stream())));
    text(SearchField.CONTENT, Stream.ofNullable(evidence.content));
    text(SearchField.RULES, Stream.ofNullable(evidence.rules));
    evidence.transcription.forEach(
        passage ->
            text(SearchField.forTranscription(passage.language()), Stream.of(passage.text())));
    text(SearchField.NOTES, evidence.notes.stream());
    text(
        SearchField.DETAILS,
        Stream.of(
            evidence.type,
            evidence.creator,
            evidence.location,
            evidence.date == null ? null : evidence.date.label()));
    text(SearchField.DETAILS, record.sources().stream().map(cited -> cited.source().citation));
    text(SearchField.DETAILS, evidence.fields.stream().map(Evidence.Field::value));
    text(SearchField.DETAILS, evidence.social.values().stream().flatMap(List::stream));
  }

  private void addFacets(LinkedRecord record, Tree<Place> places, Tree<GameType> gameTypes) {
    Evidence evidence = record.evidence();
    terms(Facet.REGION, places.withAncestors(evidence.places));
    terms(
        Facet.GAME_TYPE,
        gameTypes.withAncestors(
            record.games().stream().flatMap(game -> game.types.stream()).toList()));
    if (evidence.type != null) {
      facet(Facet.TYPE, Identifiers.slugOrHash(evidence.type), Words.capitalised(evidence.type));
    }
    record.games().forEach(game -> facet(Facet.GAME, game.slug, game.name));
    record
        .sources()
        .forEach(cited -> facet(Facet.SOURCE, cited.source().id, cited.source().shortName()));
    evidence.transcription.forEach(
        passage -> facet(Facet.LANGUAGE, passage.language(), passage.languageName()));
  }

  private void addRanges(Evidence evidence) {
    if (evidence.confidence != null) {
      document.add(new IntPoint(CONFIDENCE, evidence.confidence));
    }
    Day from = evidence.date == null ? null : evidence.date.from();
    Day to = evidence.date == null ? null : evidence.date.to();
    Day earliestKnown = from == null ? to : from;
    if (earliestKnown != null) {
      document.add(new IntPoint(FROM_YEAR, from == null ? Integer.MIN_VALUE : from.year()));
      document.add(new IntPoint(TO_YEAR, to == null ? Integer.MAX_VALUE : to.year()));
      document.add(new NumericDocValuesField(DATE_ORDER, earliestKnown.ordinal()));
    }
  }

  private void terms(Facet facet, List<? extends Term> terms) {
    terms.forEach(term -> facet(facet, term.slug(), term.name()));
    text(SearchField.DETAILS, terms.stream().map(Term::name));
  }

  private void facet(Facet facet, String value, String label) {
    document.add(new StringField(facet.parameter(), value, Field.Store.NO));
    document.add(
        new SortedSetDocValuesField(
            facet.countField(), new BytesRef(value + Facet.SEPARATOR + shortened(label))));
  }

  private void text(SearchField field, Stream<@Nullable String> values) {
    String between = field == SearchField.NAMES || field == SearchField.DETAILS ? " · " : "\n";
    values
        .filter(Objects::nonNull)
        .forEach(
            value -> texts.computeIfAbsent(field, absent -> new StringJoiner(between)).add(value));
  }

  private void store(String name, @Nullable String value) {
    if (value != null) {
      document.add(new StoredField(name, value));
    }
  }

  private static String shortened(String label) {
    return label.length() > LONGEST_LABEL ? label.substring(0, LONGEST_LABEL) + "…" : label;
  }
}
