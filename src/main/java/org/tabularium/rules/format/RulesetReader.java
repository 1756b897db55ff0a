package org.tabularium.rules.format;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.InvalidRuleset;
import org.tabularium.rules.statement.Mistakes;
import org.tabularium.text.Mistake;
import org.tabularium.text.Node;
import org.tabularium.text.Words;
import org.tabularium.text.YamlReader;

/** Reads a ruleset file. Whatever is wrong with it comes back as an {@link InvalidRuleset}. */
public final class RulesetReader {
  public static final List<String> KEYS =
      List.of(
          "format",
          "id",
          "version",
          "name",
          "game",
          "evidence",
          "source",
          "author",
          "caveat",
          "sides",
          "options",
          "readings",
          "clauses");

  /** Parameters of the play routes, which share a query string with the options. */
  public static final Set<String> RESERVED =
      Set.of(
          "v",
          "reading",
          "start",
          "toMove",
          "moves",
          "partial",
          "level",
          "computer",
          "flip",
          "format");

  private static final int FORMAT = 1;
  private static final int MOST_COMBINATIONS = 512;
  private static final int TRIAL_GAMES = 12;
  private static final int MOST_CLAUSES = 200;
  private static final int MOST_POINTS_IN_ALL_COMBINATIONS = 40_000;
  private static final Pattern SLUG = Pattern.compile("[a-z0-9](?:[a-z0-9-]{0,78}[a-z0-9])?");

  private enum Home {
    BOTTOM,
    TOP
  }

  private final Mistakes mistakes = new Mistakes();

  private RulesetReader() {}

  /** Reads the file, and leaves each combination of options to be compiled when it is wanted. */
  public static Ruleset read(String file, String text) {
    try {
      return new RulesetReader().read(file, YamlReader.read(file, text));
    } catch (Mistake mistake) {
      throw new InvalidRuleset(List.of(mistake));
    }
  }

  /** Reads the file, and makes sure that every combination of its options is a game. */
  public static Ruleset check(String file, String text) {
    Ruleset ruleset = read(file, text);
    int points = 0;
    int games = Math.max(1, TRIAL_GAMES / ruleset.combinations().size());
    for (Map<String, String> choices : ruleset.combinations()) {
      Variant variant = VariantCompiler.compile(ruleset, choices);
      points += variant.rules().size();
      if (points > MOST_POINTS_IN_ALL_COMBINATIONS) {
        throw new InvalidRuleset(
            List.of(
                new Mistake(
                    file,
                    1,
                    "too many combinations of options for a board this large: together they have"
                        + " over "
                        + MOST_POINTS_IN_ALL_COMBINATIONS
                        + " points, or in a race, ten times as many steps of routes, counted once"
                        + " for each value")));
      }
      EndingTrial.check(variant, games);
    }
    return ruleset;
  }

  private Ruleset read(String file, Node root) {
    root.find("format")
        .ifPresent(
            format -> {
              if (format.integer(1, 999) != FORMAT) {
                throw format.mistake(
                    "this file is in format " + format.text() + ", which needs a newer Tabularium");
              }
            });
    root.entries()
        .forEach(
            (key, value) -> {
              if (ClauseReader.MECHANISMS.containsKey(key)) {
                mistakes.add(
                    value.mistake(
                        "no clause covers "
                            + Words.quoted(key)
                            + "; move it into a clause, with a text and a basis"));
              } else if (!KEYS.contains(key)) {
                mistakes.add(value.mistake(Words.unknown("key", key, KEYS)));
              }
            });
    List<Ruleset.Heading> heading = new ArrayList<>();
    List<Side> sides = new ArrayList<>();
    List<Option> options = new ArrayList<>();
    mistakes.attempt(() -> heading.add(heading(root)));
    mistakes.attempt(() -> sides.addAll(sides(root.get("sides"))));
    mistakes.attempt(() -> options.addAll(options(root)));
    mistakes.attempt(() -> root.get("clauses"));
    // Clauses refer to sides and options, so a mistake in those would be echoed by each clause.
    mistakes.throwIfAny();

    List<Reading> readings = new ArrayList<>();
    root.entries("readings")
        .forEach((id, node) -> mistakes.attempt(() -> readings.add(reading(id, node, options))));
    var reader =
        new ClauseReader(
            sides, options, heading.get(0).evidence(), root.textOrNull("source"), mistakes);
    if (root.list("clauses").size() > MOST_CLAUSES) {
      throw root.get("clauses").mistake("a ruleset may have at most " + MOST_CLAUSES + " clauses");
    }
    List<Clause> clauses = new ArrayList<>();
    root.list("clauses")
        .forEach(
            node -> mistakes.attempt(() -> clauses.add(reader.read(clauses.size() + 1, node))));
    mistakes.throwIfAny();
    options.stream()
        .filter(option -> !reader.uses(option))
        .forEach(
            option ->
                mistakes.add(
                    new Mistake(
                        file,
                        option.line(),
                        "no clause depends on the option "
                            + Words.quoted(option.name())
                            + "; name it under \"when\", or write $"
                            + option.name())));
    mistakes.throwIfAny();
    return new Ruleset(file, heading.get(0), sides, options, readings, clauses);
  }

  private static Ruleset.Heading heading(Node root) {
    String id = slug(root.get("id").text(), root.get("id"));
    return new Ruleset.Heading(
        id,
        root.find("version").map(node -> node.integer(1, 99_999)).orElse(1),
        root.get("name").text(),
        root.find("game").map(node -> slug(node.text(), node)).orElse(id),
        root.textOrNull("evidence"),
        root.textOrNull("author"),
        root.textOrNull("caveat"));
  }

  private static List<Side> sides(Node node) {
    if (node.entries().size() < 2 || node.entries().size() > Side.MOST_SIDES) {
      throw node.mistake(
          "a game has exactly two sides, or if it is a race game, up to " + Side.MOST_SIDES);
    }
    List<Side> sides = new ArrayList<>();
    node.entries()
        .forEach(
            (id, side) -> {
              side.only("name", "piece", "pieces", "home");
              String piece =
                  requireNonNullElse(side.textOrNull("piece"), id.replace('-', ' ') + " piece");
              Home home =
                  side.find("home")
                      .map(edge -> edge.choice(Home.class))
                      .orElse(
                          sides.isEmpty() || sides.get(sides.size() - 1).forward() < 0
                              ? Home.BOTTOM
                              : Home.TOP);
              sides.add(
                  new Side(
                      slug(id, side),
                      requireNonNullElse(
                          side.textOrNull("name"), Words.capitalised(id.replace('-', ' '))),
                      piece,
                      requireNonNullElse(side.textOrNull("pieces"), piece + "s"),
                      home == Home.BOTTOM ? 1 : -1));
            });
    return sides;
  }

  private static List<Option> options(Node root) {
    List<Option> options = new ArrayList<>();
    long combinations = 1;
    for (var entry : root.entries("options").entrySet()) {
      Node node = entry.getValue().only("question", "values");
      if (RESERVED.contains(entry.getKey())) {
        throw node.mistake(
            Words.quoted(entry.getKey()) + " is used in play links, and cannot name an option");
      }
      List<Option.Answer> answers = new ArrayList<>();
      node.get("values")
          .entries()
          .forEach(
              (value, evidence) ->
                  answers.add(new Option.Answer(slug(value, evidence), evidence.text())));
      if (answers.size() < 2) {
        throw node.get("values").mistake("an option needs two values or more");
      }
      combinations *= answers.size();
      if (combinations > MOST_COMBINATIONS) {
        throw node.mistake("the options make more than " + MOST_COMBINATIONS + " combinations");
      }
      options.add(
          new Option(
              slug(entry.getKey(), node), node.get("question").text(), answers, node.line()));
    }
    return options;
  }

  private static Reading reading(String id, Node node, List<Option> options) {
    node.only("name", "options");
    Map<String, String> chosen = new LinkedHashMap<>();
    node.entries("options")
        .forEach(
            (name, value) ->
                chosen.put(
                    name,
                    value.oneOf(
                        name + " value", ClauseReader.option(name, value, options).values())));
    return new Reading(slug(id, node), node.get("name").text(), chosen);
  }

  private static String slug(String text, Node where) {
    if (!SLUG.matcher(text).matches()) {
      throw where.mistake(
          Words.quoted(text)
              + " appears in links, so write it in small letters, digits and hyphens");
    }
    return text;
  }
}
