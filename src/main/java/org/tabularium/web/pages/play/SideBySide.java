package org.tabularium.web.pages.play;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.quote.TracedClause;
import org.tabularium.rules.Match;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Topic;
import org.tabularium.rules.kinship.Contrast;
import org.tabularium.rules.kinship.Parting;
import org.tabularium.text.Parameters;
import org.tabularium.web.pages.board.BoardDrawing;
import org.tabularium.web.pages.board.Reconstruction;

/** Two to four rulesets in columns, each at its default reading. */
public final class SideBySide {
  public static final int MOST = 4;

  /** A clause in its column. {@code link} leads to it beside its record. */
  public record Rule(TracedClause traced, boolean differs, String link) {}

  public record Cell(String name, List<Rule> rules) {}

  public record Row(Topic topic, boolean differs, List<Cell> cells) {}

  /** What one ruleset makes of the {@link #parting} move, with a link to play on. */
  public record Example(String name, String words, BoardDrawing board, String link) {}

  private final @Nullable Parting parting;
  private final List<Reconstruction> columns;
  private final List<Row> rows;

  SideBySide(List<Ruleset> rulesets, Catalogue catalogue) {
    QuotedRecords records = QuotedRecords.of(rulesets, catalogue);
    this.columns = Reconstruction.of(rulesets, records);
    this.parting =
        Parting.of(rulesets.stream().map(each -> each.defaults().rules()).toList()).orElse(null);
    this.rows =
        Contrast.of(rulesets.stream().map(Ruleset::defaults).toList()).stream()
            .map(
                row ->
                    new Row(
                        row.topic(),
                        row.differs(),
                        IntStream.range(0, rulesets.size())
                            .mapToObj(i -> cell(rulesets.get(i), row.cells().get(i), records))
                            .toList()))
            .toList();
  }

  private static Cell cell(Ruleset ruleset, List<Contrast.Rule> rules, QuotedRecords records) {
    return new Cell(
        ruleset.name(),
        rules.stream()
            .map(
                rule ->
                    new Rule(
                        records.trace(rule.clause()),
                        rule.differs(),
                        "/play/"
                            + ruleset.id()
                            + "?v="
                            + ruleset.version()
                            + "#clause-"
                            + rule.clause().number()))
            .toList());
  }

  public List<Reconstruction> columns() {
    return columns;
  }

  public List<Row> rows() {
    return rows;
  }

  public boolean differs() {
    return rows.stream().anyMatch(Row::differs);
  }

  public @Nullable Parting parting() {
    return parting;
  }

  public List<Example> examples() {
    Parting found = parting;
    return found == null
        ? List.of()
        : IntStream.range(0, columns.size())
            .mapToObj(i -> example(columns.get(i).ruleset(), found, found.answers().get(i)))
            .toList();
  }

  private static Example example(Ruleset ruleset, Parting parting, Parting.Answer answer) {
    Parameters game =
        new Parameters(Map.of())
            .with("v", String.valueOf(ruleset.version()))
            .with("start", parting.position())
            .with("toMove", String.valueOf(parting.toMove() + 1))
            .with("moves", answer.after() == null ? "" : parting.move());
    Match match = Replay.of(ruleset, game).match();
    return new Example(
        ruleset.name(),
        answer.words(),
        new BoardDrawing(match.rules(), match.state(), false),
        game.link("/play/" + ruleset.id()));
  }

  /** The same page, with the versions fixed. */
  public String lastingLink() {
    return new Parameters(
            Map.of(
                "ruleset",
                columns.stream()
                    .map(column -> column.ruleset().id() + ":" + column.ruleset().version())
                    .toList()))
        .link("/compare");
  }
}
