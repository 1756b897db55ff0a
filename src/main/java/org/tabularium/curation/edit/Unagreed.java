package org.tabularium.curation.edit;

import java.util.List;
import org.tabularium.text.Refusal;

/**
 * A change would take away words that a reconstruction rests on, and its curator has not agreed.
 */
public final class Unagreed extends Refusal {
  public final transient List<String> warnings;

  Unagreed(List<String> warnings) {
    super("Nothing was restored yet: a reconstruction rests on words that this takes away.");
    this.warnings = warnings;
  }
}
