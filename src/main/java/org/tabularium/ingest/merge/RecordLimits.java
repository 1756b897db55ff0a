package org.tabularium.ingest.merge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The limits that hold for a record, wherever it comes from. */
public final class RecordLimits {
  private RecordLimits() {}

  /** Why a record cannot be stored, if it cannot. {@code text} is all that it says. */
  public static Optional<String> objection(UnlinkedRecord record, String text) {
    Evidence evidence = record.evidence;
    if (text.length() > Limits.RECORD_CHARACTERS) {
      return Optional.of(
          "the record is longer than " + Words.count(Limits.RECORD_CHARACTERS, "character"));
    }
    if (Stream.concat(
            Stream.ofNullable(evidence.type),
            record.games.stream().map(UnlinkedRecord.GameName::name))
        .anyMatch(name -> name.length() > Limits.NAME_CHARACTERS)) {
      return Optional.of(
          "the record's type or game is longer than " + Limits.NAME_CHARACTERS + " characters");
    }
    if (record.games.size() + record.sources.size() + evidence.places.size()
        > Limits.LINKS_IN_RECORD) {
      return Optional.of(
          "the record has more than "
              + Words.count(Limits.LINKS_IN_RECORD, "link")
              + " to games, places and sources");
    }
    // JSON can hide such characters behind escapes.
    boolean storable =
        Limits.isStorable(text)
            && (!text.contains("\\u")
                || (isStorable(evidence.toTree())
                    && Limits.isStorable(record.games + "" + record.sources)));
    return storable ? Optional.empty() : Optional.of("the record " + Limits.UNSTORABLE);
  }

  static void require(UnlinkedRecord record) {
    Optional<String> objection =
        objection(record, record.evidence.toJson() + record.games + record.sources);
    if (objection.isPresent()) {
      throw new Refusal(Words.capitalised(objection.get()) + ".");
    }
  }

  private static boolean isStorable(JsonNode value) {
    return Limits.isStorable(value.asText())
        && value.propertyStream().allMatch(member -> Limits.isStorable(member.getKey()))
        && value.valueStream().allMatch(RecordLimits::isStorable);
  }
}
