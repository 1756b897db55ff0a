package org.tabularium.rules.format;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.statement.Statement;

/**
 * One rule in plain words, with its basis and what it means for the engine.
 *
 * @param number its place in the file, from 1; the same under every reading
 * @param basis as the file states it. In an archive, a fingerprint may earn less
 * @param because the reasoning behind an inference or the analogy behind a conjecture
 * @param source the work that a reported clause follows
 * @param like the rulesets that a conjecture borrows from
 * @param when for each option that it depends on, the values under which it is in force
 */
public record Clause(
    int number,
    int line,
    String text,
    Basis basis,
    Role role,
    List<Quote> quotes,
    @Nullable String because,
    @Nullable String source,
    List<String> like,
    Map<String, List<String>> when,
    List<Statement> statements) {

  boolean inForce(Map<String, String> choices) {
    return when.entrySet().stream()
        .allMatch(need -> need.getValue().contains(choices.get(need.getKey())));
  }

  /** This clause with each {@code $option} replaced by its chosen value. */
  Clause filledIn(Map<String, String> choices) {
    List<Statement> filled =
        statements.stream()
            .map(
                each ->
                    new Statement(
                        each.mechanism(),
                        each.side(),
                        each.kinds(),
                        each.value().rewritten(value -> Placeholders.fill(value.text(), choices)),
                        each.shared()))
            .toList();
    return new Clause(
        number,
        line,
        Placeholders.fill(text, choices),
        basis,
        role,
        quotes,
        because,
        source,
        like,
        when,
        filled);
  }
}
