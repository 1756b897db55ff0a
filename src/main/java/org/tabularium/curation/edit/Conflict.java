package org.tabularium.curation.edit;

import java.util.List;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.text.Refusal;

/** A change was made to a revision that is no longer the latest. */
public final class Conflict extends Refusal {
  Conflict(int seen, Revision latest) {
    super(
        "This was opened at revision "
            + seen
            + ", but the latest is revision "
            + latest.number()
            + ", by "
            + latest.author()
            + ". Nothing was saved.");
  }

  public Conflict(String reason) {
    super(reason);
  }

  static Conflict ofChanges() {
    return new Conflict(
        "Nothing was saved yet: somebody else has changed the same thing. Choose which version to"
            + " keep.");
  }

  public static void unlessLatest(int seen, List<Revision> history) {
    if (history.get(0).number() != seen) {
      throw new Conflict(seen, history.get(0));
    }
  }
}
