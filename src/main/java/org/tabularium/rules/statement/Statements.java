package org.tabularium.rules.statement;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabularium.rules.Mechanism;
import org.tabularium.text.Mistake;
import org.tabularium.text.Node;
import org.tabularium.text.Words;

/** What the clauses in force state under one choice of options, and the mistakes found in that. */
public final class Statements {
  private final String file;
  private final int firstLine;
  private final List<Statement> all;
  private final String under;
  private final Mistakes mistakes = new Mistakes();

  /** {@code firstLine} is where a mistake is reported that belongs to no one clause. */
  public Statements(String file, int firstLine, Map<String, String> choices, List<Statement> all) {
    this.file = file;
    this.firstLine = firstLine;
    // In the order of the mechanisms, so that a zone is known before any clause names it.
    this.all = all.stream().sorted(Comparator.comparing(Statement::mechanism)).toList();
    this.under = choices.isEmpty() ? "" : " (with " + Words.settings(choices) + ")";
  }

  public List<Statement> all() {
    return all;
  }

  /** The options in force, to end a message with. */
  public String under() {
    return under;
  }

  public List<Statement> of(Mechanism mechanism, int side) {
    return all.stream()
        .filter(each -> each.mechanism() == mechanism && each.side() == mechanism.scope(side))
        .toList();
  }

  public List<Node> every(Mechanism mechanism, int side) {
    return of(mechanism, side).stream().map(Statement::value).toList();
  }

  public Optional<Node> find(Mechanism mechanism, int side) {
    return every(mechanism, side).stream().findFirst();
  }

  /** Whether a mechanism is stated, for any side. */
  public boolean has(Mechanism mechanism) {
    return all.stream().anyMatch(each -> each.mechanism() == mechanism);
  }

  /** What a statement says, or {@code otherwise} where there is none or it has a mistake. */
  public <T> T read(Mechanism mechanism, int side, Function<Node, T> reader, T otherwise) {
    try {
      return find(mechanism, side).map(reader).orElse(otherwise);
    } catch (Mistake mistake) {
      mistakes.add(mistake);
      return otherwise;
    }
  }

  public <T> T read(Mechanism ofWholeGame, Function<Node, T> reader, T otherwise) {
    return read(ofWholeGame, 0, reader, otherwise);
  }

  public void add(Mistake mistake) {
    mistakes.add(mistake);
  }

  public void attempt(Runnable step) {
    mistakes.attempt(step);
  }

  public void throwIfAny() {
    mistakes.throwIfAny();
  }

  public void checkStatedOnce() {
    for (Statement statement : all) {
      Node first =
          of(statement.mechanism(), statement.side()).stream()
              .filter(
                  other ->
                      other.kinds().equals(statement.kinds())
                          || !Collections.disjoint(other.kinds(), statement.kinds()))
              .findFirst()
              .orElseThrow()
              .value();
      if (!first.equals(statement.value()) && !statement.mechanism().isCumulative()) {
        mistakes.add(
            statement
                .value()
                .mistake(
                    Words.quoted(Words.key(statement.mechanism()))
                        + " is already stated on line "
                        + first.line()
                        + under
                        + "; if the two are for different sides or options, add \"side\" or"
                        + " \"when\""));
      }
    }
  }

  /** {@code keys}, with spaces between, are those that would cover it. */
  public void uncovered(String what, String keys) {
    inGeneral(
        "no clause covers "
            + what
            + "; add one with "
            + Words.series(Stream.of(keys.split(" ", -1)).map(Words::quoted).toList(), "or"));
  }

  public void inGeneral(String cause) {
    mistakes.add(new Mistake(file, firstLine, cause + under));
  }

  /** Where something is {@code wrong}, blames the statement of a mechanism. */
  public void blameIf(boolean wrong, Mechanism mechanism, int side, String cause) {
    if (wrong) {
      blame(mechanism, side, cause + under);
    }
  }

  public void blame(Mechanism mechanism, int side, String cause) {
    mistakes.add(
        find(mechanism, side)
            .orElseThrow()
            .mistake(Words.quoted(Words.key(mechanism)) + " " + cause));
  }
}
