package org.tabularium.ingest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.UnlinkedRecord;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The limits that hold for a record, wherever it comes from. */
public final class RecordLimits {
  private RecordLimits() {}

  /** Why a record cannot be stored, if it cannot. */
  public static Optional<String> objection(Incoming incoming) {
    // JSON can hide unstorable characters behind escapes.
    boolean storable =
        Limits.isStorable(incoming.text)
            && (!incoming.text.contains("\\u") || isStorable(incoming));
    return objection(incoming.evidence, incoming.text.length(), storable)
        .or(() -> objectionToLinks(incoming));
  }

  static void require(Evidence record) {
    ObjectNode tree = record.toTree();
    refuse(objection(record, tree.toString().length(), isStorable(tree)));
  }

  /** To be called before its names are looked up. */
  static void require(UnlinkedRecord record) {
    refuse(objection(record.evidence, 0, isStorable(record)).or(() -> objectionToLinks(record)));
  }

  private static Optional<String> objection(Evidence record, int length, boolean storable) {
    if (length > Limits.RECORD_CHARACTERS) {
      return Optional.of(
          "the record is longer than " + Words.count(Limits.RECORD_CHARACTERS, "character"));
    }
    return storable
        ? objectionToNames(Stream.ofNullable(record.type))
        : Optional.of("the record " + Limits.UNSTORABLE);
  }

  private static Optional<String> objectionToLinks(UnlinkedRecord record) {
    if (record.games.size() + record.sources.size() + record.evidence.places.size()
        > Limits.LINKS_IN_RECORD) {
      return Optional.of(
          "the record has more than "
              + Words.count(Limits.LINKS_IN_RECORD, "link")
              + " to games, places and sources");
    }
    return objectionToNames(record.games.stream().map(UnlinkedRecord.GameName::name));
  }

  private static Optional<String> objectionToNames(Stream<String> names) {
    return names
        .filter(name -> name.length() > Limits.NAME_CHARACTERS)
        .findAny()
        .map(
            name ->
                "the record's type or game is longer than "
                    + Limits.NAME_CHARACTERS
                    + " characters");
  }

  private static void refuse(Optional<String> objection) {
    if (objection.isPresent()) {
      throw new Refusal(Words.capitalised(objection.get()) + ".");
    }
  }

  private static boolean isStorable(UnlinkedRecord record) {
    return isStorable(record.evidence.toTree())
        && Limits.isStorable(record.games + "" + record.sources);
  }

  private static boolean isStorable(JsonNode value) {
    return Limits.isStorable(value.asText())
        && value.propertyStream().allMatch(member -> Limits.isStorable(member.getKey()))
        && value.valueStream().allMatch(RecordLimits::isStorable);
  }
}
