package org.tabularium.catalogue;

import static java.util.stream.Collectors.toSet;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.RecordLink;
import org.tabularium.storage.Sql;
import org.tabularium.text.Batches;

/** The links between records, and how many records are independent of the rest. */
@ApplicationScoped
@Transactional
public class Witnesses {
  /** A link, with the records at its ends. */
  public record Tie(LinkedRecord from, RecordLink link, LinkedRecord to) {
    public LinkedRecord otherThan(String id) {
      return from.id().equals(id) ? to : from;
    }

    /** Who made the link, where an editor did. */
    public @Nullable String editor() {
      return from.evidence().editorOf("links");
    }
  }

  @Inject Catalogue catalogue;
  @Inject Sql sql;

  /** Its own links, and then those to it. Only a curator is given the ones that end at a draft. */
  public List<Tie> of(LinkedRecord record, boolean withDrafts) {
    List<String> inward =
        sql.texts(
            "select id from evidence where document -> 'links' is not null and document -> 'links'"
                + " @> jsonb_build_array(jsonb_build_object('evidence', cast(? as text))) order by"
                + " id",
            record.id());
    Map<String, LinkedRecord> others =
        held(
            Stream.concat(
                    inward.stream(), record.evidence().links.stream().map(RecordLink::evidence))
                .toList(),
            withDrafts);
    others.put(record.id(), record);
    return ties(Stream.concat(Stream.of(record.id()), inward.stream()).distinct().toList(), others)
        .stream()
        .filter(tie -> tie.from.id().equals(record.id()) || tie.to.id().equals(record.id()))
        .toList();
  }

  /** The public links from a game's records. */
  public List<Tie> ofGame(String slug) {
    List<String> linking =
        sql.texts(
            "select id from evidence join evidence_game on evidence_id = id where game_slug = ? and"
                + " published and document -> 'links' is not null order by id",
            slug);
    Map<String, LinkedRecord> records = held(linking, false);
    records.putAll(
        held(
            records.values().stream()
                .flatMap(record -> record.evidence().links.stream())
                .map(RecordLink::evidence)
                .toList(),
            false));
    return ties(linking, records);
  }

  /**
   * A game's records, less those that repeat another or are the same object as another of them. Of
   * records that lead only to each other, one counts.
   */
  public static int count(String slug, int records, List<Tie> ties) {
    Map<String, String> echoed = new HashMap<>();
    UnaryOperator<String> original =
        id -> {
          String first = id;
          while (echoed.containsKey(first)) {
            first = echoed.get(first);
          }
          return first;
        };
    for (Tie tie : ties) {
      if (tie.link.relation().equals(RecordLink.REPEATS)
          && !original.apply(tie.to.id()).equals(tie.from.id())) {
        echoed.putIfAbsent(tie.from.id(), tie.to.id());
      }
    }
    Set<String> ofOtherGames =
        ties.stream()
            .map(Tie::to)
            .filter(other -> !other.evidence().games.contains(slug))
            .map(LinkedRecord::id)
            .collect(toSet());
    // An object with a board on each side is a witness to each game.
    for (Tie tie : ties) {
      List<String> ends =
          Stream.of(tie.from.id(), tie.to.id())
              .map(original)
              .sorted(Comparator.comparing(ofOtherGames::contains))
              .toList();
      if (tie.link.relation().equals(RecordLink.SAME_OBJECT)
          && !ofOtherGames.contains(tie.to.id())
          && !ofOtherGames.contains(ends.get(0))
          && !ends.get(0).equals(ends.get(1))) {
        echoed.put(ends.get(0), ends.get(1));
      }
    }
    return records - echoed.size();
  }

  private Map<String, LinkedRecord> held(List<String> ids, boolean withDrafts) {
    Map<String, LinkedRecord> byId = new HashMap<>();
    for (List<String> batch : Batches.of(ids, 5_000)) {
      (withDrafts ? catalogue.anyRecords(batch) : catalogue.records(batch))
          .forEach(record -> byId.put(record.id(), record));
    }
    return byId;
  }

  private static List<Tie> ties(List<String> from, Map<String, LinkedRecord> records) {
    return from.stream()
        .map(records::get)
        .filter(Objects::nonNull)
        .flatMap(
            record ->
                record.evidence().links.stream()
                    .filter(link -> !link.evidence().equals(record.id()))
                    .flatMap(
                        link ->
                            Stream.ofNullable(records.get(link.evidence()))
                                .map(to -> new Tie(record, link, to))))
        .toList();
  }
}
