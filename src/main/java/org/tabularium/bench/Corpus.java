package org.tabularium.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.text.Words;

/** Makes up a table of records, with the lengths of text that the DLP's have. None is evidence. */
final class Corpus {
  private static final List<String> TYPES =
      List.of(
          "Artifact",
          "Ethnography",
          "Contemporary text",
          "Artistic depiction",
          "Rules text",
          "Historical text");
  private static final List<String> DOUBTS =
      List.of(
          "Incomplete",
          "Uncertain date",
          "Graffiti",
          "Secondary text",
          "Game not named",
          "Rules learned second-hand");
  private static final int CONTENT_MEDIAN = 41;
  private static final int RULES_MEDIAN = 22;
  private static final double SPREAD = 1.3;
  private static final int COINED_GAMES = 600;
  private static final int RECORDS_TO_A_SOURCE = 40;
  private static final int RARE_RANK = 5_000;

  private final Lexicon lexicon = new Lexicon();
  private final List<Place> countries;
  private final List<String> games = new ArrayList<>();

  Corpus(Catalogue catalogue) {
    this.countries = catalogue.places().all().stream().filter(Place::isCountry).toList();
    catalogue.games().stream()
        .filter(game -> game.describedBy != null)
        .forEach(game -> games.add(game.name));
    IntStream.range(0, COINED_GAMES).forEach(i -> games.add(name(i)));
  }

  /** Writes a table, which is deleted after its use. */
  <T> T withTable(String collection, int records, Function<Path, T> use) throws IOException {
    Path file = Files.createTempFile(collection, ".csv");
    try {
      write(file, records, collection.hashCode());
      return use.apply(file);
    } finally {
      Files.delete(file);
    }
  }

  /** The same seed gives the same file. */
  private void write(Path file, int records, long seed) throws IOException {
    var random = new SplittableRandom(seed);
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(
          "Identifier,Title,Type,Game,Date,Place,Coordinates,Rules,Description,Source,Confidence,Uncertainty,Material\n");
      for (int i = 1; i <= records; i++) {
        out.write(
            row(i, records, random).map(cell -> '"' + cell + '"').collect(joining(",", "", "\n")));
      }
    }
  }

  private Stream<String> row(int number, int records, SplittableRandom random) {
    Place country = skewed(countries, random);
    boolean surveyed = random.nextBoolean();
    int source = random.nextInt(1 + records / RECORDS_TO_A_SOURCE);
    return Stream.of(
        String.valueOf(number),
        random.nextBoolean() ? lexicon.sentences(random.nextInt(2, 8), random) : "",
        skewed(TYPES, random),
        skewed(games, random),
        date(random),
        surveyed ? "" : country.name,
        surveyed ? near(country, random) : "",
        random.nextInt(5) == 0 ? "" : text(RULES_MEDIAN, random),
        text(CONTENT_MEDIAN, random),
        name(COINED_GAMES + source)
            + ", A. "
            + (1850 + source % 170)
            + ". Notes on "
            + name(source)
            + ". Nowhere: Made-up Press.",
        random.nextInt(10) == 0 ? String.valueOf(random.nextInt(50, 100)) : "100",
        random.nextBoolean() ? skewed(DOUBTS, random) : "",
        lexicon.draw(random));
  }

  /** Lengths are log-normal: most texts are short, and a few run to pages. */
  private String text(int medianWords, SplittableRandom random) {
    return lexicon.sentences(
        1 + (int) Math.min(3_000, medianWords * Math.exp(SPREAD * random.nextGaussian())), random);
  }

  private String name(int number) {
    return Words.capitalised(lexicon.word(RARE_RANK + number));
  }

  private static String date(SplittableRandom random) {
    int year = random.nextInt(300, 1950);
    return switch (random.nextInt(8)) {
      case 0 -> "";
      case 1, 2 -> (year + 1000) + "-" + (year + 900) + " BCE";
      case 3 -> "c. " + year;
      case 4 -> random.nextInt(4, 20) + "th century";
      default -> String.valueOf(random.nextInt(1800, 2000));
    };
  }

  private static String near(Place place, SplittableRandom random) {
    return String.format(
        Locale.ROOT,
        "%.4f, %.4f",
        requireNonNull(place.latitude) + random.nextDouble(-0.2, 0.2),
        requireNonNull(place.longitude) + random.nextDouble(-0.2, 0.2));
  }

  private static <T> T skewed(List<T> choices, SplittableRandom random) {
    return choices.get((int) (choices.size() * Math.pow(random.nextDouble(), 3)));
  }
}
