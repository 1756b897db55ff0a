package org.tabularium.rules.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.Mechanism;
import org.tabularium.rules.Side;
import org.tabularium.rules.statement.Mistakes;
import org.tabularium.rules.statement.Statement;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** Reads one clause, and holds it to what its basis requires. */
final class ClauseReader {
  static final Map<String, Mechanism> MECHANISMS =
      Stream.of(Mechanism.values())
          .collect(Collectors.toUnmodifiableMap(Words::key, mechanism -> mechanism));
  static final List<String> KEYS =
      List.of(
          "text", "basis", "quotes", "because", "source", "like", "when", "side", "kind", "played");

  private static final Map<String, String> EVERYDAY_WORDS =
      Map.of(
          "jump",
          "hop",
          "move",
          "step",
          "moves",
          "step",
          "mill",
          "line",
          "pieces",
          "hand",
          "start",
          "setup",
          "lose",
          "lose-with",
          "draw",
          "quiet",
          "dice",
          "lots");

  private final List<String> sides;
  private final List<Option> options;
  private final Set<String> optionNames;
  private final @Nullable String evidence;
  private final @Nullable String source;
  private final Mistakes mistakes;
  private final Set<String> used = new HashSet<>();

  ClauseReader(
      List<Side> sides,
      List<Option> options,
      @Nullable String evidence,
      @Nullable String source,
      Mistakes mistakes) {
    this.source = source;
    this.sides = sides.stream().map(Side::id).toList();
    this.options = options;
    this.optionNames =
        options.stream().map(Option::name).collect(Collectors.toCollection(LinkedHashSet::new));
    this.evidence = evidence;
    this.mistakes = mistakes;
  }

  static Option option(String name, Node where, List<Option> options) {
    return options.stream()
        .filter(option -> option.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                where.mistake(
                    Words.unknown("option", name, options.stream().map(Option::name).toList())));
  }

  boolean uses(Option option) {
    return used.contains(option.name());
  }

  Clause read(int number, Node node) {
    List<Statement> statements = new ArrayList<>();
    node.entries()
        .forEach(
            (key, value) ->
                mistakes.attempt(
                    () -> {
                      Mechanism mechanism = MECHANISMS.get(key);
                      if (mechanism != null) {
                        used.addAll(Placeholders.check(value, optionNames));
                        statements.addAll(statements(mechanism, value, node));
                      } else if (EVERYDAY_WORDS.containsKey(key)) {
                        throw value.mistake(
                            Words.unknown("key", key, List.of())
                                + "; did you mean \""
                                + EVERYDAY_WORDS.get(key)
                                + "\"?");
                      } else if (!KEYS.contains(key)) {
                        throw value.mistake(
                            Words.unknown(
                                "key",
                                key,
                                Stream.concat(KEYS.stream(), MECHANISMS.keySet().stream().sorted())
                                    .toList()));
                      }
                    }));
    if (node.find("text").isEmpty() || node.find("basis").isEmpty()) {
      throw node.mistake("every rule needs a \"text\" in plain words and a \"basis\"");
    }
    Placeholders.check(node.get("text"), optionNames);
    Basis basis = node.get("basis").choice(Basis.class);
    var clause =
        new Clause(
            number,
            node.line(),
            node.get("text").text(),
            basis,
            role(node, statements),
            node.list("quotes").stream().map(quote -> Quote.read(quote, evidence)).toList(),
            node.textOrNull("because"),
            node.find("source").map(Node::text).orElse(basis == Basis.REPORTED ? source : null),
            node.find("like").map(Node::words).orElse(List.of()),
            when(node),
            statements);
    checkBasis(clause, node.get("basis"));
    return clause;
  }

  private List<Statement> statements(Mechanism mechanism, Node value, Node clause) {
    List<String> kinds = clause.find("kind").map(Node::words).orElse(List.of());
    if (!kinds.isEmpty() && !mechanism.isOfKinds()) {
      throw value.mistake(
          Words.quoted(Words.key(mechanism))
              + " is not a rule for one kind of piece; move it to a clause without \"kind\"");
    }
    if (mechanism.isOfWholeGame()) {
      return List.of(new Statement(mechanism, 0, kinds, value, true));
    }
    List<Statement> statements = new ArrayList<>();
    if (value.isMapping() && (!mechanism.hasKeys() || isBySide(value, mechanism))) {
      value
          .only(sides.toArray(String[]::new))
          .entries()
          .forEach(
              (side, own) ->
                  statements.add(new Statement(mechanism, sides.indexOf(side), kinds, own, false)));
    } else {
      clause
          .find("side")
          .map(side -> List.of(side.oneOf("side", sides)))
          .orElse(sides)
          .forEach(
              side ->
                  statements.add(
                      new Statement(
                          mechanism,
                          sides.indexOf(side),
                          kinds,
                          value,
                          clause.find("side").isEmpty())));
    }
    return statements;
  }

  /** A table can be given for each side too, as in {@code {light: {e3: 1}, dark: {d6: 1}}}. */
  private boolean isBySide(Node value, Mechanism mechanism) {
    return mechanism != Mechanism.LINE
        && mechanism != Mechanism.KINDS
        && sides.containsAll(value.entries().keySet())
        && (mechanism.ofPieces() || value.entries().values().stream().allMatch(Node::isMapping));
  }

  private Map<String, List<String>> when(Node clause) {
    Map<String, List<String>> when = new LinkedHashMap<>();
    clause
        .entries("when")
        .forEach(
            (name, values) -> {
              List<String> known = option(name, values, options).values();
              when.put(
                  name,
                  values.list().stream()
                      .map(value -> value.oneOf(name + " value", known))
                      .toList());
              used.add(name);
            });
    return when;
  }

  private static Role role(Node clause, List<Statement> statements) {
    Node played = clause.find("played").orElse(null);
    if (played != null && played.flag() == statements.isEmpty()) {
      throw played.mistake(
          played.flag()
              ? "a rule is played only where its clause tells the program what to do, with a key"
                  + " such as \"step\""
              : "a rule that is not played tells the program nothing; move "
                  + Words.quoted(Words.key(statements.get(0).mechanism()))
                  + " to a clause of its own");
    }
    return !statements.isEmpty() ? Role.PLAYED : played == null ? Role.REMARK : Role.NOT_PLAYED;
  }

  private static void checkBasis(Clause clause, Node where) {
    String lacking =
        switch (clause.basis()) {
          case ATTESTED ->
              clause.quotes().stream().anyMatch(quote -> !quote.field().equals("rules"))
                  ? null
                  : "an attested clause quotes the source: give \"quotes\" from a record's content"
                      + " or transcription";
          case SUMMARISED ->
              clause.quotes().isEmpty()
                  ? "a summarised clause quotes a record's summary: give \"quotes\""
                  : null;
          case REPORTED ->
              clause.source() == null
                  ? "a reported clause names the work that it follows: give \"source\""
                  : null;
          case INFERRED ->
              clause.because() == null
                  ? "an inferred clause says from what: give \"because\""
                  : null;
          case CONJECTURED ->
              clause.because() == null
                  ? "a conjectured clause says by what analogy: give \"because\""
                  : null;
        };
    if (lacking != null) {
      throw where.mistake(lacking);
    }
  }
}
