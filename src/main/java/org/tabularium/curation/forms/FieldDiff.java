package org.tabularium.curation.forms;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.tabularium.curation.threeway.Run;

/** One field in two revisions, word by word. */
@Schema(name = "Difference")
public record FieldDiff(String label, List<Run> runs) {
  /** Fewer characters than this between two changes are read as part of one. */
  private static final int SHORTEST_GAP = 4;

  /** Words that stayed, or else what went with what came in its place. */
  public record Passage(String kept, String removed, String added) {}

  /** Of each field that either has. */
  public static <T> List<FieldDiff> between(List<Section<T>> sections, T before, T after) {
    return Section.partsOf(sections).stream()
        .map(part -> of(part.label(), part.textOf(before), part.textOf(after)))
        .filter(difference -> !difference.runs().isEmpty())
        .toList();
  }

  public static FieldDiff of(String label, String before, String after) {
    return new FieldDiff(label, Run.between(before, after));
  }

  public boolean changed() {
    return runs.stream().anyMatch(run -> run.removed() || run.added());
  }

  /** For a reader, who cannot follow old and new words in turn. */
  public List<Passage> passages() {
    List<Passage> passages = new ArrayList<>();
    var removed = new StringBuilder();
    var added = new StringBuilder();
    for (int i = 0; i <= runs.size(); i++) {
      Run run = i < runs.size() ? runs.get(i) : new Run("", false, false);
      boolean changing = removed.length() + added.length() > 0;
      if (run.removed()
          || run.added()
          || (changing
              && i + 1 < runs.size()
              && run.text().length() < SHORTEST_GAP
              && !run.text().contains("\n"))) {
        removed.append(run.added() ? "" : run.text());
        added.append(run.removed() ? "" : run.text());
      } else {
        passages.add(new Passage("", removed.toString(), added.toString()));
        passages.add(new Passage(run.text(), "", ""));
        removed.setLength(0);
        added.setLength(0);
      }
    }
    return passages;
  }
}
