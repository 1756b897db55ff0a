package org.tabularium.ingest.dlp;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.ingest.read.Line;

/**
 * The layout in which a record's fields follow one another on one line. It puts each on its own.
 */
final class RunOn {
  private static final Pattern BEGINNING = Pattern.compile("\\s*Id:?\\s+\\S+\\s+(?=Type\\b)");
  private static final String CLOSING_LABEL =
      "(?:" + String.join("|", ListedRecord.SOCIAL) + "|Source)";
  private static final Pattern CONFIDENCE =
      Pattern.compile(
          "\\sConfidence(?=:?\\s++\\S++(?:\\s++" + CLOSING_LABEL + "\\b|\\h*+$))",
          Pattern.MULTILINE);
  private static final Pattern CLOSING = Pattern.compile("\\s(" + CLOSING_LABEL + ")(?=:?\\s)");

  /** The fields between Type and Confidence, in order. Any may be left out. */
  private static final List<Pattern> OPENING =
      Stream.of(
              "Game(?=:?\\s)",
              "Location(?=:?\\s)",
              "Date(?=:?\\s++(?:[-\\d]|Rules|Content|$))",
              "Rules(?=:?\\s)",
              "Content(?=:?\\s)(?! (?:of|is|are|from)\\b)")
          .map(label -> Pattern.compile("\\s" + label))
          .toList();

  /** A label and the first word of its value, which is never the next label: "Type Rules text". */
  private static final Pattern LABEL_AND_WORD =
      Pattern.compile("\\s*(?:(?:Type|Game):?\\s+\\S+|\\S+)");

  private RunOn() {}

  static boolean isRunOn(List<Line> lines) {
    return BEGINNING.matcher(lines.get(0).text()).lookingAt();
  }

  static List<Line> separate(List<Line> lines) {
    String text = Line.join(lines);
    Matcher beginning = BEGINNING.matcher(text);
    int at = beginning.lookingAt() ? beginning.end() - 1 : 0;
    List<Integer> breaks = new ArrayList<>(List.of(at));
    int confidence =
        CONFIDENCE
            .matcher(text)
            .region(at, text.length())
            .results()
            .mapToInt(MatchResult::start)
            .max()
            .orElse(text.length());
    for (int next = 0; next < OPENING.size(); ) {
      Matcher word = LABEL_AND_WORD.matcher(text).region(at, confidence);
      int from = word.lookingAt() ? word.end() : confidence;
      int nearest = confidence;
      int field = OPENING.size();
      for (int i = next; i < OPENING.size(); i++) {
        Matcher label = OPENING.get(i).matcher(text).region(from, confidence);
        if (label.find() && label.start() < nearest) {
          nearest = label.start();
          field = i;
        }
      }
      breaks.add(nearest);
      at = nearest;
      next = field + 1;
    }
    breaks.add(confidence);
    Matcher closing = CLOSING.matcher(text).region(confidence, text.length());
    for (boolean more = true; more && closing.find(); more = !closing.group(1).equals("Source")) {
      breaks.add(closing.start());
    }
    return cut(text, new TreeSet<>(breaks), lines.get(0).number());
  }

  private static List<Line> cut(String text, Set<Integer> breaks, int firstLine) {
    List<Line> lines = new ArrayList<>();
    int number = firstLine;
    int from = 0;
    for (int i = 0; i <= text.length(); i++) {
      boolean lineEnd = i == text.length() || text.charAt(i) == '\n';
      if (lineEnd || (text.charAt(i) <= ' ' && breaks.contains(i))) {
        lines.add(new Line(number, text.substring(from, i)));
        from = i + 1;
        number += lineEnd ? 1 : 0;
      }
    }
    return lines;
  }
}
