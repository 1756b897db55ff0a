package org.tabularium.curation.threeway;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Joins two changes to a text. They clash where they touch the same words. */
public final class TextMerge {
  private static final Pattern SENTENCES = Pattern.compile("(?s)\\s.*[.!?。][\"'”’)\\]]*");

  /** Puts {@code text} in place of the base's characters from {@code start} up to {@code end}. */
  private record Edit(int start, int end, String text, boolean mine) {}

  private TextMerge() {}

  public static Merged<String> merge(String base, String mine, String theirs) {
    Merged<String> whole = Merged.whole(base, mine, theirs);
    if (!whole.clashes()) {
      return whole;
    }
    List<Edit> edits =
        Stream.concat(edits(base, theirs, false).stream(), edits(base, mine, true).stream())
            .sorted(Comparator.comparingInt(Edit::start))
            .toList();
    var forMe = new StringBuilder();
    var forThem = new StringBuilder();
    int done = 0;
    for (int first = 0, last; first < edits.size(); first = last) {
      int start = edits.get(first).start;
      int end = start;
      for (last = first; last < edits.size() && edits.get(last).start <= end; last++) {
        end = Math.max(end, edits.get(last).end);
      }
      List<Edit> touching = edits.subList(first, last);
      Merged<String> part =
          Merged.whole(
              base.substring(start, end),
              applied(base, start, end, touching, true),
              applied(base, start, end, touching, false));
      if (part.clashes()
          && start == base.length()
          && isSentences(part.mine())
          && isSentences(part.theirs())
          && !part.mine().contains(part.theirs())
          && !part.theirs().contains(part.mine())) {
        // Each has added to the end, so neither is in the other's way.
        part = Merged.agreed(part.theirs() + part.mine());
      }
      forMe.append(base, done, start).append(part.mine());
      forThem.append(base, done, start).append(part.theirs());
      done = end;
    }
    String rest = base.substring(done);
    return new Merged<>(forMe + rest, forThem + rest);
  }

  private static boolean isSentences(String added) {
    return SENTENCES.matcher(added).matches();
  }

  private static List<Edit> edits(String base, String version, boolean mine) {
    List<Edit> edits = new ArrayList<>();
    int at = 0;
    for (Run run : Run.between(base, version)) {
      int end = run.added() ? at : at + run.text().length();
      if (run.added() || run.removed()) {
        var edit = new Edit(at, end, run.added() ? run.text() : "", mine);
        Edit last = edits.isEmpty() ? null : edits.get(edits.size() - 1);
        // A space that two rewordings happen to share does not make them two changes.
        if (last != null && base.substring(last.end, at).isBlank()) {
          edits.set(
              edits.size() - 1,
              new Edit(
                  last.start, end, last.text + base.substring(last.end, at) + edit.text, mine));
        } else {
          edits.add(edit);
        }
      }
      at = end;
    }
    return edits;
  }

  private static String applied(String base, int start, int end, List<Edit> edits, boolean mine) {
    var text = new StringBuilder();
    int at = start;
    for (Edit edit : edits) {
      if (edit.mine == mine) {
        text.append(base, at, edit.start).append(edit.text);
        at = edit.end;
      }
    }
    return text.append(base, at, end).toString();
  }
}
