package org.tabularium.curation;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.quote.Found;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.format.Basis;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.RulesetText;
import org.tabularium.text.Mistake;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Helps a curator to write a ruleset from a record: a first draft, and then its quotations. */
@ApplicationScoped
@Transactional
public class Reconstructing {
  private static final int LONGEST_ID = 70;

  /** {@code models} are the rulesets that it could begin from, the likest first. */
  public record Beginning(String yaml, String like, List<Ruleset> models) {}

  /** The changed file, what became of the clause, and the line where that begins. */
  public record Quoted(String yaml, String news, int line) {}

  @Inject Catalogue catalogue;
  @Inject RulesetLibrary library;

  /** Borrows the rules of {@code like}, or where that is null, of the likest game. */
  public Beginning begin(LinkedRecord record, @Nullable String like) {
    List<Ruleset> models = LikeGames.rank(record, library.latest(), catalogue.games());
    Ruleset model = like == null ? models.get(0) : library.get(like, null);
    String name = record.games().isEmpty() ? record.heading() : record.games().get(0).name;
    Map<String, String> heading = new LinkedHashMap<>();
    heading.put("id", freeId(record.games().isEmpty() ? name : record.games().get(0).slug, models));
    heading.put("name", Words.squeeze(name));
    record.games().stream().limit(1).forEach(game -> heading.put("game", game.slug));
    heading.put("evidence", record.id());
    return new Beginning(
        RulesetText.borrowing(model, library.yaml(model.id(), model.version()), heading),
        model.id(),
        models);
  }

  /**
   * Adds words of a record to a clause.
   *
   * @param states whether the curator holds that they state the rule, which then has their basis
   */
  public Quoted quote(
      String yaml,
      int number,
      Evidence record,
      String words,
      boolean states,
      boolean byFingerprint) {
    if (words.isEmpty()) {
      throw new Refusal("Select some words of the record first.");
    }
    Quote quote =
        Quote.FIELDS.stream()
            .map(field -> new Quote(record.id, field, words, null, 0))
            .filter(each -> Found.in(record, 0, each).isPresent())
            .findFirst()
            .orElseThrow(
                () -> new Refusal("No one part of the record has " + Words.quoted(words) + "."));
    Found found = Found.in(record, 0, quote).orElseThrow();
    try {
      List<RulesetText.Outline> clauses = RulesetText.outline(yaml);
      if (number < 1 || number > clauses.size()) {
        throw new Refusal("The ruleset has no clause " + number + ".");
      }
      Basis earned =
          found.sourcesOwn() || clauses.get(number - 1).basis().equals(Basis.ATTESTED.key())
              ? Basis.ATTESTED
              : Basis.SUMMARISED;
      String changed =
          RulesetText.quoting(
              yaml, number, byFingerprint ? quote.byFingerprint() : quote, states ? earned : null);
      RulesetText.Outline clause = RulesetText.outline(changed).get(number - 1);
      return new Quoted(
          changed,
          "Clause "
              + number
              + " now quotes "
              + found.voice().label().toLowerCase(Locale.ROOT)
              + ", and is "
              + clause.basis()
              + ".",
          clause.line());
    } catch (Mistake mistake) {
      throw new Refusal(
          "Mend line " + mistake.line() + " first: " + mistake.complaint() + ".", mistake);
    }
  }

  private static String freeId(String name, List<Ruleset> taken) {
    String slug = Words.slug(name);
    String stem =
        slug.isEmpty()
            ? "game"
            : Words.slug(slug.substring(0, Math.min(slug.length(), LONGEST_ID)));
    return Stream.iterate(1, n -> n + 1)
        .map(n -> n == 1 ? stem : stem + "-" + n)
        .filter(id -> taken.stream().noneMatch(ruleset -> ruleset.id().equals(id)))
        .findFirst()
        .orElseThrow();
  }
}
