package org.tabularium.web.pages;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.QuotedRecords;
import org.tabularium.rules.Commentary;
import org.tabularium.rules.Route;
import org.tabularium.rules.TurnEntry;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;
import org.tabularium.web.Parameters;
import org.tabularium.web.Sitting;

/** The play page: the board, the rules in force, and the records that they quote. */
public final class PlayView {
  /** A link with its text. */
  public record Link(String label, String link, boolean chosen) {}

  /** A record's words, with those marked that the clauses rest on. */
  public record Quoted(LinkedRecord record, RecordText text) {}

  private final Sitting sitting;
  private final QuotedRecords quoted;
  private final boolean flipped;

  PlayView(Sitting sitting, Parameters parameters, QuotedRecords quoted) {
    this.sitting = sitting;
    this.quoted = quoted;
    this.flipped = Boolean.TRUE.equals(parameters.flag("flip"));
  }

  public Ruleset ruleset() {
    return variant().ruleset();
  }

  public Variant variant() {
    return sitting.variant();
  }

  public Sitting sitting() {
    return sitting;
  }

  public boolean flipped() {
    return flipped;
  }

  public BoardDrawing board() {
    return new BoardDrawing(variant().rules(), sitting.route().position(), flipped);
  }

  public String tally(int side) {
    return Commentary.tally(variant().rules(), sitting.route().position(), side);
  }

  /** The query that names the game before its first move. The viewer adds the moves to it. */
  public String opening() {
    return sitting.opening().link("");
  }

  public String moves() {
    return requireNonNullElse(sitting.parameters().one("moves"), "");
  }

  public String partial() {
    return sitting.entry().write(sitting.route());
  }

  /** A link for each leg that can be made now, for playing without JavaScript. */
  public List<Link> legs() {
    TurnEntry entry = sitting.entry();
    List<Link> links = new ArrayList<>();
    if (entry.mayEnd(sitting.route())) {
      links.add(new Link("End the turn", sitting.parameters(partial()).link(""), false));
    }
    for (Route next : entry.continuations(sitting.route())) {
      String move = entry.write(next);
      links.add(
          new Link(
              move,
              (entry.continuations(next).isEmpty()
                      ? sitting.parameters(move)
                      : sitting.parameters().with("partial", move))
                  .link(""),
              false));
    }
    return links;
  }

  public List<Link> readings() {
    return ruleset().readings().stream()
        .map(
            reading ->
                new Link(
                    reading.name(),
                    "?v=" + ruleset().version() + "&reading=" + reading.id(),
                    ruleset().variant(reading.options()).choices().equals(variant().choices())))
        .toList();
  }

  public boolean isChosen(Option option, Option.Answer answer) {
    return answer.value().equals(variant().choices().get(option.name()));
  }

  public boolean isFound(Quote quote) {
    return quoted.locate(quote).isPresent();
  }

  public List<Quoted> records() {
    return quoted.records().stream()
        .map(record -> new Quoted(record, new RecordText(record.evidence(), marks(record.id()))))
        .toList();
  }

  private List<RecordText.Mark> marks(String id) {
    List<RecordText.Mark> marks = new ArrayList<>();
    for (Clause clause : variant().clauses()) {
      clause.quotes().stream()
          .filter(quote -> quote.evidence().equals(id))
          .forEach(
              quote ->
                  quoted
                      .locate(quote)
                      .ifPresent(
                          found ->
                              marks.add(
                                  new RecordText.Mark(
                                      quote.field(),
                                      found.start(),
                                      found.end(),
                                      clause.number()))));
    }
    return marks;
  }
}
