package org.tabularium.selfplay;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.tabularium.text.Words;

/**
 * The results of a run. Its JSON is what the command prints, the API serves and the archive stores,
 * so it holds no time or other accident of the run, and its fields may be added to but not changed.
 *
 * @param sha256 of the ruleset's file
 * @param readings the baseline first
 */
public record Comparison(
    int format,
    String ruleset,
    int version,
    String sha256,
    List<String> sides,
    List<String> varied,
    Map<String, String> fixed,
    Method method,
    List<Result> readings) {
  public static final String CAVEAT =
      "Self-play shows whether a reading makes a workable game, not whether it is the historical"
          + " one.";

  static final int FORMAT = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  public static Comparison read(String json) {
    return Uncheck.get(() -> JSON.readValue(json, Comparison.class));
  }

  public String json() {
    return json(this);
  }

  static String json(Object results) {
    var layout = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
    return Uncheck.get(() -> JSON.writer(layout).writeValueAsString(results)) + "\n";
  }

  /** The same, under the number that an archive gave to the ruleset's file. */
  public Comparison heldAs(int held) {
    return new Comparison(format, ruleset, held, sha256, sides, varied, fixed, method, readings);
  }

  /** "tigers=1, men=10". */
  public String baselineOptions() {
    Map<String, String> options = readings.get(0).options();
    return options.isEmpty() ? "the only reading" : Words.settings(options);
  }

  /** The command that repeats the run, given the ruleset's id or file. */
  public String command(String argument) {
    var command = new StringBuilder("tabularium rules compare ").append(argument);
    varied.forEach(option -> command.append(" --vary ").append(option));
    fixed.entrySet().forEach(option -> command.append(" -o ").append(option));
    return command
        + " --games "
        + method.games()
        + " --seed "
        + method.seed()
        + " --effort "
        + method.effort();
  }
}
