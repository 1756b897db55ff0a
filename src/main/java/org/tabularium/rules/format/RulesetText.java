package org.tabularium.rules.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Fingerprint;
import org.tabularium.text.Node;
import org.tabularium.text.Words;
import org.tabularium.text.YamlEdit;
import org.tabularium.text.YamlReader;
import org.tabularium.text.YamlWriter;

/** Changes that commands and the editor make to a ruleset's file. */
public final class RulesetText {
  /** Where a clause begins, and what it says. */
  public record Outline(int number, int line, String text, String basis) {}

  private static final String BORROWED = "Borrowed from ";

  private RulesetText() {}

  /** The clauses of a file, whatever other mistakes it has. Throws a {@link Mistake}. */
  public static List<Outline> outline(String yaml) {
    List<Outline> outline = new ArrayList<>();
    for (Node clause : clauses(yaml)) {
      outline.add(
          new Outline(
              outline.size() + 1,
              clause.line(),
              clause.get("text").text(),
              clause.get("basis").text()));
    }
    return outline;
  }

  /** The file with each quotation replaced by what {@code change} makes of it. */
  public static String requoted(String yaml, Ruleset ruleset, UnaryOperator<Quote> change) {
    String text = yaml;
    for (Clause clause : ruleset.clauses()) {
      for (int i = 0; i < clause.quotes().size(); i++) {
        Quote quote = clause.quotes().get(i);
        Quote changed = change.apply(quote);
        if (!changed.equals(quote)) {
          text =
              YamlEdit.set(
                  text,
                  List.of("clauses", clause.number() - 1, "quotes", i),
                  quote.field(),
                  words(changed));
        }
      }
    }
    return text;
  }

  /**
   * The file with one more quotation in a clause.
   *
   * @param basis the clause's new basis, or null to leave it
   */
  public static String quoting(String yaml, int number, Quote quote, @Nullable Basis basis) {
    Map<String, Object> added = new LinkedHashMap<>();
    if (!quote.evidence().equals(YamlReader.read("ruleset", yaml).textOrNull("evidence"))) {
      added.put("evidence", quote.evidence());
    }
    added.put(quote.field(), words(quote));
    List<Object> quotes =
        Stream.concat(
                clauses(yaml).get(number - 1).list("quotes").stream().map(Node::plain),
                Stream.of(added))
            .distinct()
            .toList();
    List<Object> clause = List.of("clauses", number - 1);
    String text = YamlEdit.set(yaml, clause, "quotes", quotes);
    if (basis == null) {
      return text;
    }
    // A reason that the curator typed is kept.
    if (clauses(yaml)
        .get(number - 1)
        .find("because")
        .filter(why -> why.text().startsWith(BORROWED))
        .isPresent()) {
      text = YamlEdit.set(YamlEdit.set(text, clause, "because", null), clause, "like", null);
    }
    return YamlEdit.set(text, clause, "basis", basis.key());
  }

  /**
   * A new ruleset that plays as another does at its default reading. Every rule is marked as
   * borrowed, since the other's evidence and author say nothing of this game.
   *
   * @param heading the keys at the top of the file
   */
  public static String borrowing(Ruleset model, String modelYaml, Map<String, String> heading) {
    Node root = YamlReader.read("ruleset", modelYaml);
    Variant variant = model.defaults();
    List<Map<String, Object>> clauses = new ArrayList<>();
    for (Clause clause : variant.clauses()) {
      if (clause.role() == Role.PLAYED) {
        Map<String, Object> borrowed = new LinkedHashMap<>();
        borrowed.put("text", Words.squeeze(clause.text()));
        borrowed.put("basis", Basis.CONJECTURED.key());
        borrowed.put("because", BORROWED + model.name() + ".");
        borrowed.put("like", model.id());
        root.list("clauses")
            .get(clause.number() - 1)
            .entries()
            .forEach(
                (key, value) -> {
                  if (key.equals("side")
                      || key.equals("kind")
                      || ClauseReader.MECHANISMS.containsKey(key)) {
                    borrowed.put(
                        key,
                        value
                            .rewritten(each -> Placeholders.fill(each.text(), variant.choices()))
                            .plain());
                  }
                });
        clauses.add(borrowed);
      }
    }
    return heading.entrySet().stream()
            .map(each -> YamlWriter.entry(each.getKey(), each.getValue(), "") + "\n")
            .collect(joining())
        + root.entries("sides").entrySet().stream()
            .map(side -> "\n  " + YamlWriter.entry(side.getKey(), side.getValue().plain(), "  "))
            .collect(joining("", "\nsides:", "\n\n"))
        + YamlWriter.entry("clauses", clauses, "").replaceAll("(?<!clauses:)\n  - ", "\n\n  - ")
        + "\n";
  }

  private static List<Node> clauses(String yaml) {
    return YamlReader.read("ruleset", yaml).list("clauses");
  }

  private static Object words(Quote quote) {
    Fingerprint fingerprint = quote.fingerprint();
    if (fingerprint == null) {
      return Words.squeeze(requireNonNull(quote.text()));
    }
    Map<String, String> written = new LinkedHashMap<>();
    written.put("length", String.valueOf(fingerprint.length()));
    written.put("hash", fingerprint.hash());
    return written;
  }
}
