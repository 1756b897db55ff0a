package org.tabularium.catalogue.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** How a record stands to another, whose id is {@code evidence}. The component names are stored. */
public record RecordLink(String relation, String evidence, @Nullable String note) {
  public static final String REPEATS = "repeats";
  public static final String CORRECTS = "corrects";
  public static final String SAME_OBJECT = "same-object";
  public static final List<String> RELATIONS = List.of(REPEATS, CORRECTS, SAME_OBJECT);

  public RecordLink {
    if (!RELATIONS.contains(relation)) {
      throw new Refusal(
          "A link has an " + Words.unknown("relation", String.valueOf(relation), RELATIONS) + ".");
    }
    if (evidence == null || evidence.isBlank()) {
      throw new Refusal("A link needs the id of the other record.");
    }
  }

  /** "Repeats", or from the other end, "Repeated by". */
  public String label(boolean outward) {
    return switch (relation) {
      case REPEATS -> outward ? "Repeats" : "Repeated by";
      case CORRECTS -> outward ? "Corrects" : "Corrected by";
      default -> "The same object as";
    };
  }
}
