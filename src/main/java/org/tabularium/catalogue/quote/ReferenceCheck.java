package org.tabularium.catalogue.quote;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.rules.format.Basis;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Quote;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.statement.InvalidRuleset;
import org.tabularium.text.Mistake;
import org.tabularium.text.Words;

/**
 * Checks what a ruleset points to: that quoted words are really there, and that rulesets it names
 * exist.
 */
public final class ReferenceCheck {
  private final Ruleset ruleset;
  private final QuotedRecords records;
  private final Collection<String> rulesets;
  private final boolean complete;
  private final List<Mistake> mistakes = new ArrayList<>();
  private final List<String> unchecked = new ArrayList<>();
  private final Set<String> awaited = new HashSet<>();
  private int found;

  private ReferenceCheck(
      Ruleset ruleset, QuotedRecords records, Collection<String> rulesets, boolean complete) {
    this.ruleset = ruleset;
    this.records = records;
    this.rulesets = rulesets;
    this.complete = complete;
  }

  /**
   * Throws {@link InvalidRuleset} for anything that the archive does not bear out. A fingerprint
   * may wait for its record, and is then {@link #unchecked}.
   */
  public static ReferenceCheck inArchive(
      Ruleset ruleset, Catalogue catalogue, RulesetLibrary library) {
    return new ReferenceCheck(
            ruleset,
            QuotedRecords.of(List.of(ruleset), catalogue),
            library.list().stream().map(RulesetLibrary.Listing::id).toList(),
            true)
        .run();
  }

  /** The same, but whatever lies beyond these records and rulesets is only {@link #unchecked}. */
  public static ReferenceCheck asFarAsKnown(
      Ruleset ruleset, List<Evidence> records, Collection<String> rulesets) {
    return new ReferenceCheck(ruleset, QuotedRecords.among(records), rulesets, false).run();
  }

  public QuotedRecords records() {
    return records;
  }

  public int quotationsFound() {
    return found;
  }

  public List<String> unchecked() {
    return unchecked;
  }

  private ReferenceCheck run() {
    for (Clause clause : ruleset.clauses()) {
      List<Boolean> ownWords = clause.quotes().stream().map(this::mayBeSourcesOwn).toList();
      if (clause.basis() == Basis.ATTESTED && !ownWords.contains(true)) {
        mistake(
            clause.quotes().get(0).line(),
            "an attested clause needs the source's own words, and these are a compiler's or"
                + " transcriber's; use \"basis: summarised\"");
      }
      clause.like().stream()
          .filter(id -> !rulesets.contains(id))
          .forEach(id -> unknown(clause.line(), Words.unknown("ruleset", id, rulesets)));
    }
    if (!mistakes.isEmpty()) {
      throw new InvalidRuleset(mistakes);
    }
    return this;
  }

  /**
   * Checks a quotation. False only where it is found, and is known not to be the source's words.
   */
  private boolean mayBeSourcesOwn(Quote quote) {
    Evidence record = records.record(quote.evidence());
    if (record == null) {
      String cause = "the record " + Words.quoted(quote.evidence()) + " is not held";
      if (quote.fingerprint() == null) {
        unknown(quote.line(), cause);
      } else if (awaited.add(quote.evidence())) {
        leaveUnchecked(
            quote.line(), cause + ", so the clauses that cite it by fingerprint count as reported");
      }
      return true;
    }
    Found words = Found.in(record, 0, quote).orElse(null);
    if (words == null) {
      mistake(
          quote.line(),
          "the "
              + quote.field()
              + " of "
              + record.id
              + " does not hold "
              + quote.describe()
              + hint(quote, record));
      return true;
    }
    found++;
    return words.sourcesOwn();
  }

  /** Says which field does hold the words, or where they part from the record. */
  private static String hint(Quote quote, Evidence record) {
    for (String field : Quote.FIELDS) {
      if (quote.findIn(record.text(field)).isPresent()) {
        return "; those words are in its " + field;
      }
    }
    if (quote.text() == null) {
      return "";
    }
    String text = Words.squeeze(record.text(quote.field()));
    String wanted = Words.squeeze(quote.text());
    int agreed = 0;
    while (text.contains(wanted.substring(0, agreed + 1))) {
      agreed++;
    }
    int lastWord = wanted.lastIndexOf(' ', agreed - 1) + 1;
    return lastWord == 0
        ? ""
        : "; where this has "
            + Words.quoted(wanted.substring(lastWord))
            + ", the record has "
            + Words.quoted(text.substring(text.indexOf(wanted.substring(0, agreed)) + lastWord));
  }

  private void unknown(int line, String cause) {
    if (complete) {
      mistake(line, cause);
    } else {
      leaveUnchecked(line, cause);
    }
  }

  private void leaveUnchecked(int line, String cause) {
    unchecked.add(
        ruleset.file()
            + ":"
            + line
            + ": unchecked: "
            + cause
            + (complete ? "" : " (give --home to check against an archive)"));
  }

  private void mistake(int line, String cause) {
    mistakes.add(new Mistake(ruleset.file(), line, cause));
  }
}
