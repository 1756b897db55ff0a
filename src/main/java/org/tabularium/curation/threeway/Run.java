package org.tabularium.curation.threeway;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Text that is in both of two versions, or was {@code removed}, or was {@code added}. */
public record Run(String text, boolean removed, boolean added) {
  /** The time grows with the square of this. Longer stretches are compared line by line. */
  private static final int MOST_PIECES = 8_000;

  private static final Pattern WORD =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]|[\\p{L}\\p{M}\\p{N}&&[^\\p{IsHan}]]+|\\X");
  private static final Pattern LINE = Pattern.compile("[^\\n]+|\\n");
  private static final Pattern WHOLE = Pattern.compile("(?s).+");

  /** Word by word. */
  public static List<Run> between(String before, String after) {
    List<Run> runs = new ArrayList<>();
    compare(before, after, List.of(WORD, LINE, WHOLE), runs);
    runs.removeIf(run -> run.text().isEmpty());
    // What went is read before what came.
    for (int i = 1; i < runs.size(); i++) {
      for (int at = i; at > 0 && runs.get(at).removed() && runs.get(at - 1).added(); at--) {
        Collections.swap(runs, at, at - 1);
      }
    }
    return runs;
  }

  private static void compare(String before, String after, List<Pattern> grains, List<Run> runs) {
    List<String> was = grains.get(0).matcher(before).results().map(MatchResult::group).toList();
    List<String> is = grains.get(0).matcher(after).results().map(MatchResult::group).toList();
    int shortest = Math.min(was.size(), is.size());
    int head =
        (int) IntStream.range(0, shortest).takeWhile(i -> was.get(i).equals(is.get(i))).count();
    int tail =
        (int)
            IntStream.rangeClosed(1, shortest - head)
                .takeWhile(i -> was.get(was.size() - i).equals(is.get(is.size() - i)))
                .count();
    List<String> gone = was.subList(head, was.size() - tail);
    List<String> come = is.subList(head, is.size() - tail);
    runs.add(new Run(String.join("", was.subList(0, head)), false, false));
    if (gone.size() + come.size() > MOST_PIECES) {
      compare(String.join("", gone), String.join("", come), grains.subList(1, grains.size()), runs);
    } else {
      int at = 0;
      for (AbstractDelta<String> delta :
          DiffUtils.diff(gone, come, new MyersDiffWithLinearSpace<String>()).getDeltas()) {
        runs.add(
            new Run(
                String.join("", gone.subList(at, delta.getSource().getPosition())), false, false));
        runs.add(new Run(String.join("", delta.getSource().getLines()), true, false));
        runs.add(new Run(String.join("", delta.getTarget().getLines()), false, true));
        at = delta.getSource().getPosition() + delta.getSource().size();
      }
      runs.add(new Run(String.join("", gone.subList(at, gone.size())), false, false));
    }
    runs.add(new Run(String.join("", was.subList(was.size() - tail, was.size())), false, false));
  }
}
