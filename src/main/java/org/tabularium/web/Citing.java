package org.tabularium.web;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.History;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Mentions;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.exchange.citing.Work;
import org.tabularium.rules.entry.Replay;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** What there is to cite at each kind of address. */
@ApplicationScoped
public class Citing {
  /** A game's parameters begin with an underscore, since any other name may be an option's. */
  public static final String GAMES_STYLE = "_style";

  private static final int LONGEST_LOCATOR = 200;

  @Inject History history;
  @Inject RulesetLibrary rulesets;
  @Inject Visit visit;

  /** "style" serves too, unless the game has an option of that name. */
  public static String styleParameter(Replay replay, Parameters parameters) {
    return parameters.one(GAMES_STYLE) != null || replay.variant().choices().containsKey("style")
        ? GAMES_STYLE
        : "style";
  }

  public static @Nullable String locator(Parameters parameters) {
    String pages = parameters.one("pages");
    if (pages != null && pages.length() > LONGEST_LOCATOR) {
      throw new Refusal("The parameter pages may have at most " + LONGEST_LOCATOR + " characters.");
    }
    return pages == null ? null : Words.squeeze(pages).replaceFirst("^pp?\\. ?", "");
  }

  /** In the order that the text names them, which puts the quoted work first as a rule. */
  public static List<LinkedRecord.Cited> sourcesInOrder(LinkedRecord record) {
    List<Source> named =
        new Mentions(record.sources().stream().map(LinkedRecord.Cited::source).toList())
            .in(record.evidence().text("content")).stream().map(Mentions.Mention::source).toList();
    return record.sources().stream()
        .sorted(
            Comparator.comparingInt(
                cited ->
                    named.contains(cited.source()) ? named.indexOf(cited.source()) : named.size()))
        .toList();
  }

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
