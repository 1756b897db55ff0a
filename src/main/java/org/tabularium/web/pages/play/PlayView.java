package org.tabularium.web.pages.play;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.quote.Found;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.quote.Tally;
import org.tabularium.catalogue.quote.TracedClause;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.catalogue.ruleset.RulesetTrial;
import org.tabularium.computer.Opponent;
import org.tabularium.play.Level;
import org.tabularium.rules.PartTurn;
import org.tabularium.rules.Rules;
import org.tabularium.rules.Throw;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Option;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Parameters;
import org.tabularium.web.pages.Choice;
import org.tabularium.web.pages.board.BoardDrawing;
import org.tabularium.web.pages.evidence.RecordText;

/** The play page: the board, the rules in force, and the records that they quote. */
public final class PlayView {
  /** A record's words, with those marked that the clauses rest on. */
  public record Quoted(LinkedRecord record, RecordText text) {}

  private final Replay replay;
  private final List<RulesetLibrary.Listing> rulesets;
  private final ComputerSides computer;
  private final Level level;
  private final List<TracedClause> clauses;
  private final Catalogue catalogue;
  private final boolean flipped;

  public PlayView(
      Replay replay,
      Parameters parameters,
      Catalogue catalogue,
      List<RulesetLibrary.Listing> rulesets) {
    this.replay = replay;
    this.rulesets = rulesets;
    this.computer = ComputerSides.of(replay.match().rules(), parameters);
    this.level = Opponent.level(parameters);
    this.catalogue = catalogue;
    this.clauses =
        QuotedRecords.of(List.of(replay.variant().ruleset()), catalogue).trace(replay.variant());
    this.flipped = Boolean.TRUE.equals(parameters.flag("flip"));
  }

  public Ruleset ruleset() {
    return variant().ruleset();
  }

  public Variant variant() {
    return replay.variant();
  }

  public Replay replay() {
    return replay;
  }

  public boolean flipped() {
    return flipped;
  }

  public BoardDrawing board() {
    return new BoardDrawing(variant().rules(), replay.turn().state(), flipped);
  }

  public List<String> tallies() {
    Rules rules = variant().rules();
    return IntStream.range(0, rules.sides().size())
        .mapToObj(side -> rules.display().tally(replay.turn().state(), side))
        .toList();
  }

  public List<Throw> possibleThrows() {
    return variant().rules().display().possibleThrows();
  }

  public String lastTurn() {
    List<Replay.Played> history = replay.history();
    return history.isEmpty() ? "" : history.get(history.size() - 1).text();
  }

  /** The query that names the game before its first move. The viewer adds the moves to it. */
  public String opening() {
    return replay.opening().link("");
  }

  public String moves() {
    return requireNonNullElse(replay.parameters().one("moves"), "");
  }

  public String partial() {
    return replay.turn().move();
  }

  /** A link for each leg that can be made now, for playing without JavaScript. */
  public List<Choice> legs() {

    List<Choice> links = new ArrayList<>();
    if (replay.isThrowDue()) {
      links.add(new Choice("Throw", replay.parameters().with(Replay.THROW, "yes").link(""), true));
    }
    if (replay.turn().mayEnd()) {
      links.add(new Choice("End the turn", replay.parameters(partial()).link(""), false));
    }
    for (PartTurn next : replay.turn().continuations()) {
      String move = next.move();
      Throw fall = next.thrown();
      links.add(
          new Choice(
              fall == null ? move : "Enter " + fall.text() + " (" + fall.odds() + ")",
              (next.continuations().isEmpty()
                      ? replay.parameters(move)
                      : replay.parameters().with("partial", move))
                  .link(""),
              false));
    }
    return links;
  }

  public List<Choice> readings() {
    return ruleset().readings().stream()
        .map(
            reading ->
                new Choice(
                    reading.name(),
                    "?v=" + ruleset().version() + "&reading=" + reading.id(),
                    ruleset().variant(reading.options()).choices().equals(variant().choices())))
        .toList();
  }

  public boolean isChosen(Option option, Option.Answer answer) {
    return answer.value().equals(variant().choices().get(option.name()));
  }

  public List<TracedClause> clauses() {
    return clauses;
  }

  public Tally tally() {
    return Tally.of(clauses);
  }

  /** The rulesets that a clause borrows from, as far as the archive holds them. */
  public List<RulesetLibrary.Listing> models(Clause clause) {
    return clause.like().stream()
        .flatMap(id -> rulesets.stream().filter(listed -> listed.id().equals(id)))
        .toList();
  }

  public int latestVersion() {
    return rulesets.stream()
        .filter(listed -> listed.id().equals(ruleset().id()))
        .mapToInt(RulesetLibrary.Listing::version)
        .max()
        .orElse(ruleset().version());
  }

  public List<Choice> computerSides() {
    return computer.choices();
  }

  public Level level() {
    return level;
  }

  public List<Level> levels() {
    return List.of(Level.values());
  }

  /** The reading in force by its name, or else the options that depart from the defaults. */
  public String readingName() {
    return readings().stream()
        .filter(Choice::chosen)
        .map(Choice::label)
        .findFirst()
        .orElseGet(
            () -> {
              String changed =
                  ruleset().options().stream()
                      .filter(option -> !isChosen(option, option.answers().get(0)))
                      .map(option -> option.name() + "=" + variant().choices().get(option.name()))
                      .collect(joining(", "));
              return changed.isEmpty() ? "The default reading" : "With " + changed;
            });
  }

  /** The address that reopens this position, as a path. */
  public String link() {
    return replay.parameters().link("/play/" + ruleset().id());
  }

  public String inDossier() {
    return new Parameters(Map.of("item", List.of(link()))).link("/dossier");
  }

  public String query() {
    return replay.parameters().link("");
  }

  public List<Quoted> records() {
    List<String> ids =
        clauses.stream()
            .flatMap(traced -> traced.clause().quotes().stream())
            .map(Quote::evidence)
            .toList();
    return catalogue.records(ids).stream()
        .map(
            record ->
                new Quoted(record, new RecordText(record.evidence(), marks(record.id()), null)))
        .toList();
  }

  private List<RecordText.Mark> marks(String id) {
    List<RecordText.Mark> marks = new ArrayList<>();
    for (TracedClause traced : clauses) {
      for (TracedClause.Ground ground : traced.grounds()) {
        Found found = ground.found();
        if (found != null && !ground.changed() && ground.quote().evidence().equals(id)) {
          marks.add(
              new RecordText.Mark(
                  ground.quote().field(),
                  found.extent().start(),
                  found.extent().end(),
                  traced.clause().number()));
        }
      }
    }
    return marks;
  }

  public boolean isTrial() {
    return RulesetTrial.isTrial(ruleset().id());
  }
}
