package org.tabularium.catalogue.revision;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One change to many things, which can be undone whole. The ids of other operations are 0 for none.
 *
 * @param remadeAs the merge that stands in this one's place, since an earlier one was undone
 * @param remarks what its curator should know, such as what could not be put back
 */
public record Operation(
    int id,
    String author,
    String reason,
    Instant madeAt,
    @Nullable Merge merge,
    int undoes,
    int undoneBy,
    int remadeAs,
    List<String> remarks) {
  /** {@code kind} is the noun of a kind of entry. */
  public record Merge(String kind, String duplicate, String survivor) {
    public boolean sharesAnEntryWith(Merge other) {
      return kind.equals(other.kind)
          && !Collections.disjoint(
              List.of(duplicate, survivor), List.of(other.duplicate, other.survivor));
    }
  }

  public boolean stands() {
    return undoneBy == 0 && remadeAs == 0;
  }
}
