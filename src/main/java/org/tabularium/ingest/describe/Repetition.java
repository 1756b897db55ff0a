package org.tabularium.ingest.describe;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Portals sometimes print a transcription twice. */
final class Repetition {
  private static final Pattern WORD = Pattern.compile("\\S+");
  private static final int FEWEST_WORDS = 6;

  /** Either copy may have a label before it, such as the name of its language. */
  private static final int LONGEST_LABEL = 4;

  private Repetition() {}

  /**
   * The text up to the end of its first copy, or all of it where it is not repeated word for word.
   */
  static String once(String text) {
    List<MatchResult> found = WORD.matcher(text).results().toList();
    List<String> words = found.stream().map(MatchResult::group).toList();
    for (int labels = words.size() % 2; labels <= 2 * LONGEST_LABEL; labels += 2) {
      int length = (words.size() - labels) / 2;
      for (int before = 0; before <= labels && length >= FEWEST_WORDS; before++) {
        if (words
            .subList(before, before + length)
            .equals(words.subList(words.size() - length, words.size()))) {
          return text.substring(0, found.get(before + length - 1).end());
        }
      }
    }
    return text;
  }
}
