package org.tabularium.catalogue.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells the source's quoted words from the compiler's prose around them. */
public final class Quotations {
  /** A shorter quotation is a name or a term, and stays inside its sentence. */
  private static final int FEWEST_WORDS = 3;

  private static final Pattern BRACKETS = Pattern.compile("\\[[^\\[\\]]*]");

  /** A stretch of a record's content. A quotation's stretch leaves out its quotation marks. */
  public record Stretch(int start, int end, boolean quoted) {}

  private Quotations() {}

  /** Where a transcriber speaks, in square brackets. */
  public static List<MatchResult> brackets(String transcription) {
    return BRACKETS.matcher(transcription).results().toList();
  }

  /** Where the marks do not pair up, nothing is certain, and it is all prose. */
  public static List<Stretch> split(String content) {
    List<Stretch> stretches = new ArrayList<>();
    int prose = 0;
    int opened = 0;
    int depth = 0;
    for (int i = 0; i < content.length(); i++) {
      if (opens(content, i)) {
        opened = depth++ == 0 ? i : opened;
      } else if (depth > 0
          && closes(content, i)
          && --depth == 0
          && content.substring(opened, i).split("\\s+", -1).length >= FEWEST_WORDS) {
        stretches.add(new Stretch(prose, opened, false));
        stretches.add(new Stretch(opened + 1, i, true));
        prose = i + 1;
      }
    }
    if (depth > 0) {
      return List.of(new Stretch(0, content.length(), false));
    }
    stretches.add(new Stretch(prose, content.length(), false));
    return stretches.stream()
        .filter(stretch -> !content.substring(stretch.start(), stretch.end()).isBlank())
        .toList();
  }

  static boolean marksPairUp(String content) {
    int depth = 0;
    for (int i = 0; i < content.length() && depth >= 0; i++) {
      depth += opens(content, i) ? 1 : closes(content, i) ? -1 : 0;
    }
    return depth == 0;
  }

  private static boolean closes(String content, int i) {
    return content.charAt(i) == '"' || content.charAt(i) == '”';
  }

  private static boolean opens(String content, int i) {
    boolean afterBreak =
        i == 0
            || Character.isWhitespace(content.charAt(i - 1))
            || "([:".indexOf(content.charAt(i - 1)) >= 0;
    boolean beforeWord = i + 1 < content.length() && !Character.isWhitespace(content.charAt(i + 1));
    return content.charAt(i) == '“' || (content.charAt(i) == '"' && afterBreak && beforeWord);
  }
}
