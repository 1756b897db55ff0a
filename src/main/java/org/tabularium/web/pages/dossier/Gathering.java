package org.tabularium.web.pages.dossier;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Provenance;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Withdrawn;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.exchange.citing.Style;
import org.tabularium.exchange.citing.Work;
import org.tabularium.rules.entry.Replay;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;
import org.tabularium.web.Citing;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.pages.evidence.RecordText;
import org.tabularium.web.pages.play.Diagram;
import org.tabularium.web.pages.play.PlayView;

/**
 * Makes a dossier of addresses. It holds only what is public, whoever asks, since its link is for
 * sending.
 */
final class Gathering {
  private static final Pattern ADDRESS =
      Pattern.compile("/(evidence|play)/([\\w.-]+)(?:\\?[^#]*)?(?:#.*)?");

  private final Catalogue catalogue;
  private final RulesetLibrary rulesets;
  private final Citing citing;
  private final Style style;
  private final Map<String, Work> works = new LinkedHashMap<>();

  Gathering(Catalogue catalogue, RulesetLibrary rulesets, Citing citing, Style style) {
    this.catalogue = catalogue;
    this.rulesets = rulesets;
    this.citing = citing;
    this.style = style;
  }

  Dossier of(String title, List<String> addresses) {
    List<Dossier.Item> items =
        addresses.stream()
            .map(address -> item(address.replaceFirst("^https?://[^/]+", "")))
            .toList();
    return new Dossier(title, style, items, List.copyOf(works.values()));
  }

  private Dossier.Item item(String path) {
    Matcher address = ADDRESS.matcher(path);
    try {
      if (!address.matches()) {
        throw new Refusal(
            "This is the address of neither a record nor a position: " + Words.quoted(path));
      }
      Parameters parameters = Parameters.in(path);
      return address.group(1).equals("play")
          ? position(rulesets.replay(address.group(2), parameters), parameters)
          : record(address.group(2), VisibleCatalogue.revisionIn(parameters));
    } catch (Refusal refused) {
      return new Dossier.Item(
          path,
          refused instanceof Withdrawn ? "Withdrawn" : "Not available",
          List.of(refused.reason()),
          null,
          null,
          List.of());
    }
  }

  private Dossier.Item record(String id, @Nullable Integer revision) {
    LinkedRecord record = revision == null ? catalogue.record(id) : catalogue.record(id, revision);
    Evidence evidence = record.evidence();
    List<Style.Run> note = new ArrayList<>();
    String object = new Provenance(evidence).citation();
    note.add(new Style.Run(object.isEmpty() ? "" : object + " ", false));
    Citing.sourcesInOrder(record)
        .forEach(cited -> cite(Work.of(cited.source()), cited.pages(), note));
    cite(citing.record(record), null, note);
    String facts =
        Words.joined(
            " · ",
            evidence.type,
            evidence.date == null ? "Undated" : evidence.date.label(),
            record.places().isEmpty()
                ? evidence.location
                : record.places().stream().map(place -> place.name).collect(joining(", ")),
            id + ", revision " + record.revision());
    return new Dossier.Item(
        "/evidence/" + id + "?revision=" + record.revision(),
        record.heading(),
        List.of(facts),
        new RecordText(evidence, List.of(), null),
        null,
        note);
  }

  private Dossier.Item position(Replay replay, Parameters parameters) {
    var view = new PlayView(replay, parameters, catalogue, rulesets.list());
    // Each position is cited by its own link, and the reconstruction is listed once.
    List<Style.Run> note = style.format(citing.reconstruction(replay), Style.Form.NOTE, null);
    Work listed = citing.reconstruction(Replay.of(view.ruleset(), replay.opening()));
    works.putIfAbsent(listed.id, listed);
    String path =
        replay
            .parameters()
            .with("flip", parameters.all("flip").toArray(String[]::new))
            .link("/play/" + view.ruleset().id());
    return new Dossier.Item(
        path, view.ruleset().name(), Diagram.captionOf(view), null, view.board(), note);
  }

  /** In full the first time, and after that in short. */
  private void cite(Work work, @Nullable String locator, List<Style.Run> note) {
    boolean first = works.putIfAbsent(work.id, work) == null;
    note.addAll(style.format(work, first ? Style.Form.NOTE : Style.Form.SHORT_NOTE, locator));
    note.add(new Style.Run(" ", false));
  }
}
