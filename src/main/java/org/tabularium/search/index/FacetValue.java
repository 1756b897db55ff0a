package org.tabularium.search.index;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Term;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.language.LanguageTags;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Words;

/** One value of a facet, with its names, so that counting and suggesting need no database. */
public record FacetValue(Facet facet, String value, String label, List<String> aliases) {
  /** The game type of a record that has no game, or whose games have no type. */
  public static final String UNCLASSIFIED = "unclassified";

  private static final String SEPARATOR = "\u001F";
  private static final int LONGEST_NAME = 200;
  private static final int MOST_ALIASES = 20;

  FacetValue(Facet facet, String value, String label) {
    this(facet, value, label, List.of());
  }

  /** Every value that a record has, the regions and game types that take its own in among them. */
  public static List<FacetValue> of(
      LinkedRecord record, Vocabularies vocabularies, Collection<String> languages) {
    Evidence evidence = record.evidence();
    List<FacetValue> values = new ArrayList<>();
    List<GameType> types = vocabularies.typesOf(record);
    vocabularies.placesOf(record).forEach(place -> values.add(of(Facet.REGION, place)));
    types.forEach(type -> values.add(of(Facet.GAME_TYPE, type)));
    if (types.isEmpty()) {
      values.add(new FacetValue(Facet.GAME_TYPE, UNCLASSIFIED, "Not classified"));
    }
    Era.overlapping(evidence.date)
        .forEach(era -> values.add(new FacetValue(Facet.PERIOD, era.slug(), era.label())));
    evidence.uncertainty.forEach(reason -> values.add(named(Facet.UNCERTAINTY, reason)));
    Stream.ofNullable(evidence.type)
        .flatMap(all -> Stream.of(all.split("[;|]", -1)))
        .filter(type -> !type.isBlank())
        .forEach(type -> values.add(named(Facet.TYPE, type.strip())));
    for (Game game : record.games()) {
      values.add(
          new FacetValue(Facet.GAME, game.slug, game.name, game.names().stream().skip(1).toList()));
    }
    for (LinkedRecord.Cited cited : record.sources()) {
      values.add(new FacetValue(Facet.SOURCE, cited.source().id, cited.source().label()));
    }
    languages.forEach(
        tag -> values.add(new FacetValue(Facet.LANGUAGE, tag, LanguageTags.nameOf(tag))));
    evidence
        .socialContext()
        .forEach(
            said ->
                values.add(
                    named(Facet.SOCIAL, said.name().replace('-', ' ') + ": " + said.value())));
    if (evidence.confidence != null) {
      String figure = evidence.confidence.toString();
      values.add(
          new FacetValue(
              Facet.CONFIDENCE, figure, figure.equals("100") ? figure : figure + " or more"));
    }
    boolean playable = !record.rulesets().isEmpty();
    values.add(
        new FacetValue(
            Facet.PLAYABLE,
            String.valueOf(playable),
            playable ? "Has a reconstruction" : "Has none"));
    return values;
  }

  private static FacetValue of(Facet facet, Term term) {
    return new FacetValue(facet, term.slug, term.name, term.aliases);
  }

  public Stream<String> names() {
    return Stream.concat(Stream.of(label), aliases.stream());
  }

  String encoded() {
    return Stream.concat(
            Stream.of(facet.name(), value), names().limit(MOST_ALIASES).map(FacetValue::shortened))
        .collect(joining(SEPARATOR));
  }

  static FacetValue decode(String encoded) {
    List<String> parts = List.of(encoded.split(SEPARATOR, -1));
    return new FacetValue(
        Facet.valueOf(parts.get(0)), parts.get(1), parts.get(2), parts.subList(3, parts.size()));
  }

  static String shortened(String name) {
    String plain = name.replace(SEPARATOR, " ");
    return plain.codePointCount(0, plain.length()) > LONGEST_NAME
        ? plain.substring(0, plain.offsetByCodePoints(0, LONGEST_NAME)) + "…"
        : plain;
  }

  private static FacetValue named(Facet facet, String name) {
    return new FacetValue(facet, Identifiers.slugOrHash(name), Words.capitalised(name));
  }
}
