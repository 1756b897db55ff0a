package org.tabularium.ingest;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabularium.catalogue.Evidence;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Words;

/** The limits that hold for a record in every format. */
final class Admission {
  private Admission() {}

  /** Why a record cannot be stored, if it cannot. */
  static Optional<String> objection(Incoming incoming) {
    Evidence evidence = incoming.evidence;
    if (incoming.text.length() > Limits.RECORD_CHARACTERS) {
      return Optional.of(
          "the record is longer than " + Words.count(Limits.RECORD_CHARACTERS, "character"));
    }
    if (Stream.concat(
            Stream.ofNullable(evidence.type), incoming.games.stream().map(Incoming.GameName::name))
        .anyMatch(name -> name.length() > Limits.NAME_CHARACTERS)) {
      return Optional.of(
          "the record's type or game is longer than " + Limits.NAME_CHARACTERS + " characters");
    }
    if (incoming.games.size() + incoming.sources.size() + evidence.places.size()
        > Limits.LINKS_IN_RECORD) {
      return Optional.of(
          "the record has more than "
              + Words.count(Limits.LINKS_IN_RECORD, "link")
              + " to games, places and sources");
    }
    // JSON can hide such characters behind escapes.
    boolean storable =
        Limits.isStorable(incoming.text)
            && (!incoming.text.contains("\\u")
                || (isStorable(evidence.toTree())
                    && Limits.isStorable(incoming.games + "" + incoming.sources)));
    return storable ? Optional.empty() : Optional.of("the record " + Limits.UNSTORABLE);
  }

  static boolean isStorable(JsonNode value) {
    return Limits.isStorable(value.asText())
        && value.propertyStream().allMatch(member -> Limits.isStorable(member.getKey()))
        && value.valueStream().allMatch(Admission::isStorable);
  }
}
