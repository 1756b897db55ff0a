package org.tabularium.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.catalogue.evidence.EvidenceStore;
import org.tabularium.catalogue.evidence.ReceivedTexts;
import org.tabularium.ingest.omeka.OmekaItems;
import org.tabularium.ingest.omeka.OmekaJson;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.text.Identifiers;

/** Settles the ids of one file's records against those that the archive holds. */
final class RecordIds {
  private final ReceivedTexts received;
  private final EvidenceStore store;
  private final String fileName;
  private final String beginning;
  private final boolean seenBefore;
  private final Map<String, Incoming.Item> items = new HashMap<>();

  /** With {@code idsAsked}, a user has said where the ids are, and earlier ones do not count. */
  RecordIds(
      ReceivedTexts received,
      EvidenceStore store,
      String fileName,
      String collection,
      boolean idsAsked) {
    this.received = received;
    this.store = store;
    this.fileName = fileName;
    this.beginning = collection + ".";
    this.seenBefore = !idsAsked && received.anyFrom(fileName);
  }

  /** Returns the items that had to take an id of their own. */
  List<Incoming> settle(List<Incoming> batch) {
    if (seenBefore) {
      keepEarlierIds(batch);
    }
    return setApart(batch.stream().filter(incoming -> incoming.item != null).toList());
  }

  /** A row may now be read as having another id, but it is still the record that it made before. */
  private void keepEarlierIds(List<Incoming> batch) {
    Set<String> held = store.held(batch.stream().map(incoming -> incoming.evidence.id).toList());
    List<Incoming> unheld =
        batch.stream()
            .filter(
                incoming ->
                    !held.contains(incoming.evidence.id)
                        && incoming.evidence.id.startsWith(beginning)
                        && incoming.privateValues.isEmpty()
                        && !incoming.wrapped)
            .toList();
    if (unheld.isEmpty()) {
      return;
    }
    Map<List<Object>, String> earlier = new HashMap<>();
    for (ReceivedTexts.Text text :
        received.onLines(fileName, unheld.get(0).line, unheld.get(unheld.size() - 1).line)) {
      if (text.id().startsWith(beginning) && !held.contains(text.id())) {
        earlier.put(List.of(text.line(), text.text()), text.id());
      }
    }
    unheld.forEach(
        incoming ->
            incoming.evidence.id =
                requireNonNullElse(
                    earlier.remove(List.<Object>of(incoming.line, incoming.text)),
                    incoming.evidence.id));
  }

  /** The first item keeps an identifier that several share, and the others add their numbers. */
  private List<Incoming> setApart(List<Incoming> numbered) {
    received
        .of(
            numbered.stream()
                .flatMap(incoming -> Stream.of(incoming.evidence.id, ownId(incoming)))
                .toList())
        .forEach(
            (id, texts) ->
                texts.stream()
                    .filter(text -> text.format().equals(OmekaJson.LABEL))
                    .reduce((earlier, later) -> later)
                    .flatMap(text -> OmekaItems.itemIn(text.text()))
                    .ifPresent(item -> items.putIfAbsent(id, item)));
    List<Incoming> apart = new ArrayList<>();
    for (Incoming incoming : numbered) {
      Incoming.Item item = requireNonNull(incoming.item);
      if (item.equals(items.get(ownId(incoming)))) {
        incoming.evidence.id = ownId(incoming);
      } else if (items.computeIfAbsent(incoming.evidence.id, free -> item).isOtherThan(item)) {
        incoming.evidence.id = ownId(incoming);
        apart.add(incoming);
      }
    }
    return apart;
  }

  private static String ownId(Incoming incoming) {
    return incoming.evidence.id
        + "-item-"
        + Identifiers.slugOrHash(requireNonNull(incoming.item).number());
  }
}
