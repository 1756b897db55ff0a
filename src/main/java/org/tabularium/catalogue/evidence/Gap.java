package org.tabularium.catalogue.evidence;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Something that a record may lack, and that a curator can mark as not known. */
public enum Gap {
  DATE("Its date", record -> record.date == null || record.date.precision() == null),
  PLACE("Its place", record -> record.places.isEmpty()),
  SOURCE("Its source", record -> record.sources.isEmpty()),
  VOICE("Whose some of its words are", record -> record.content != null),
  PAGE("Where its missing page is", record -> record.diary != null);

  public final String label;

  @SuppressWarnings("ImmutableEnumChecker") // The tests hold no state.
  private final Predicate<Evidence> possible;

  Gap(String label, Predicate<Evidence> possible) {
    this.label = label;
    this.possible = possible;
  }

  /** Those that a record is marked with, and has not filled since. */
  public static List<Gap> markedIn(Evidence record) {
    return record.notKnown.isEmpty()
        ? List.of()
        : Stream.of(values())
            .filter(gap -> record.notKnown.contains(gap.key()) && gap.possible.test(record))
            .toList();
  }

  public static Gap of(String key) {
    return Stream.of(values())
        .filter(gap -> gap.key().equals(key))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "What is not known: "
                        + Words.unknown("gap", key, Stream.of(values()).map(Gap::key).toList())));
  }

  public String key() {
    return Words.key(this);
  }
}
