package org.tabularium.curation.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Gap;
import org.tabularium.curation.forms.FormField;
import org.tabularium.curation.forms.FormValues;
import org.tabularium.curation.forms.Links;
import org.tabularium.curation.forms.RecordLayout;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** What is to be done to each of many records, as a form says it. */
final class BulkEdit {
  private static final List<String> ACTIONS = List.of("add", "set", "remove", "clear");

  private final FormValues typed;
  private final List<Consumer<Evidence>> steps = new ArrayList<>();

  BulkEdit(FormValues typed, Links links) {
    this.typed = typed;
    list(
        "games",
        "game",
        name -> links.keyOf(Kind.GAME, name),
        record -> record.games,
        (record, keys) -> record.games = keys);
    list(
        "places",
        "place",
        name -> links.keyOf(Kind.PLACE, name),
        record -> record.places,
        (record, keys) -> record.places = keys);
    list(
        "sources",
        "source",
        name -> links.keyOf(Kind.SOURCE, name),
        Evidence::sourceIds,
        (record, ids) ->
            record.sources =
                ids.stream()
                    .map(
                        id ->
                            record.sources.stream()
                                .filter(cited -> cited.source().equals(id))
                                .findFirst()
                                .orElse(new Evidence.Citation(id, null)))
                    .toList());
    list(
        "uncertainty",
        "reason for doubt",
        reason -> reason,
        record -> record.uncertainty,
        (record, all) -> record.uncertainty = all);
    list(
        "notKnown",
        "gap",
        key -> Gap.of(key).key(),
        record -> record.notKnown,
        (record, all) -> record.notKnown = all);
    status();
    if (steps.isEmpty()) {
      throw new Refusal("Choose something to set, add or remove.");
    }
  }

  Evidence appliedTo(Evidence record) {
    steps.forEach(step -> step.accept(record));
    return record;
  }

  private void list(
      String name,
      String noun,
      UnaryOperator<String> keyOf,
      Function<Evidence, List<String>> read,
      BiConsumer<Evidence, List<String>> write) {
    String action = typed.line(name + "Action");
    String given = typed.line(name);
    if (!action.isEmpty() && !ACTIONS.contains(action)) {
      throw new Refusal("For the " + noun + ": " + Words.unknown("action", action, ACTIONS));
    }
    if (action.equals("clear")) {
      if (!given.isEmpty()) {
        throw new Refusal(
            "To remove only "
                + Words.quoted(given)
                + ", choose Remove. To remove every "
                + noun
                + ", leave its box empty.");
      }
      steps.add(record -> write.accept(record, List.of()));
      return;
    }
    if (given.isEmpty()) {
      if (!action.isEmpty() && !action.equals("add")) {
        throw new Refusal("Say which " + noun + " to " + action + ".");
      }
      return;
    }
    if (!Limits.isStorable(given)) {
      throw new Refusal("The " + noun + " " + Limits.UNSTORABLE + ".");
    }
    String key = keyOf.apply(given);
    steps.add(
        record -> {
          List<String> held = read.apply(record);
          write.accept(
              record,
              switch (action) {
                case "set" -> List.of(key);
                case "remove" ->
                    held.stream().filter(other -> !other.equalsIgnoreCase(key)).toList();
                default ->
                    held.stream().anyMatch(key::equalsIgnoreCase)
                        ? held
                        : Stream.concat(held.stream(), Stream.of(key)).toList();
              });
        });
  }

  private void status() {
    List<List<String>> rows = List.of(List.of(typed.line("status"), typed.line("withdrawn")));
    if (!rows.equals(List.of(List.of("", "")))) {
      FormField<Evidence> status = RecordLayout.status();
      status.set(new Evidence(), rows);
      steps.add(record -> status.set(record, rows));
    }
  }
}
