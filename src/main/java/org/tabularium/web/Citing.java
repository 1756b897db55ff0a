package org.tabularium.web;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.exchange.citing.Work;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Refusal;

/** What there is to cite at each kind of address. */
@ApplicationScoped
public class Citing {
  @Inject History history;
  @Inject RulesetLibrary rulesets;
  @Inject Visit visit;

  public Work record(LinkedRecord record) {
    return Work.of(
        record, requireNonNull(history.madeAt(List.of(record)).get(record.id())), visit.site());
  }

  public Work reconstruction(Replay replay) {
    Ruleset ruleset = replay.variant().ruleset();
    Revision version =
        rulesets.versions(ruleset.id()).stream()
            .filter(each -> each.number() == ruleset.version())
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        "An unpublished trial has no lasting address, and so cannot be cited."));
    return Work.of(
        replay.variant(),
        version.madeAt(),
        visit.site().link(replay.parameters().link("/play/" + ruleset.id())));
  }
}
