package org.tabularium.web.pages.board;

import io.quarkus.qute.TemplateExtension;
import java.util.List;
import java.util.Map;
import org.tabularium.catalogue.quote.QuotedRecords;
import org.tabularium.catalogue.quote.Tally;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Parameters;

/** A ruleset at its default reading, as records and games show it. */
public record Reconstruction(Ruleset ruleset, Tally tally, BoardDrawing board) {
  public static List<Reconstruction> of(List<Ruleset> rulesets, QuotedRecords records) {
    return rulesets.stream()
        .map(
            ruleset ->
                new Reconstruction(
                    ruleset,
                    Tally.of(records.trace(ruleset.defaults())),
                    BoardDrawing.atStart(ruleset.defaults())))
        .toList();
  }

  /** Whether they are all of one game. */
  @TemplateExtension
  static boolean areRivals(List<Reconstruction> all) {
    return all.stream().map(each -> each.ruleset.heading().game()).distinct().count() == 1;
  }

  /** The query that names the game before its first move. */
  public String opening() {
    return Replay.of(ruleset, new Parameters(Map.of())).opening().link("");
  }
}
