package org.tabularium.catalogue.quote;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabularium.rules.format.Basis;
import org.tabularium.rules.format.Clause;
import org.tabularium.rules.format.Quote;
import org.tabularium.text.Words;

/** A clause, with the words that an archive has for it and the basis that they earn. */
public record TracedClause(Clause clause, List<Ground> grounds) {
  /**
   * A quotation, and where it was found.
   *
   * @param held whether the archive shows the record at all
   * @param changed whether only an earlier revision has the words
   */
  public record Ground(Quote quote, boolean held, @Nullable Found found, boolean changed) {
    /** Null for a fingerprint that was not found. */
    public @Nullable String words() {
      return found == null ? quote.text() : found.words();
    }

    boolean isMissing() {
      return words() == null;
    }
  }

  private static final String DLP_RECORD = "DLP.Evidence.";

  /** Never firmer than the file states: to find words is not to know that they state the rule. */
  public Basis basis() {
    Basis stated = clause.basis();
    if (stated != Basis.ATTESTED && stated != Basis.SUMMARISED) {
      return stated;
    }
    if (grounds.stream().anyMatch(Ground::isMissing)) {
      return Basis.REPORTED;
    }
    boolean mayBeSourcesOwn =
        grounds.stream()
            .anyMatch(
                ground ->
                    ground.quote.fingerprint() == null
                        || requireNonNull(ground.found).sourcesOwn());
    return mayBeSourcesOwn ? stated : Basis.SUMMARISED;
  }

  /** The work that it follows, which for want of its words is the record that it cites. */
  public @Nullable String source() {
    return clause.source() != null || basis() != Basis.REPORTED
        ? clause.source()
        : Words.series(records(Ground::isMissing), "and");
  }

  /** Which cited words the archive lacks, and what would bring them. Null where it has them all. */
  public @Nullable String missing() {
    List<String> absent = records(ground -> ground.isMissing() && !ground.held);
    List<String> different = records(ground -> ground.isMissing() && ground.held);
    if (absent.isEmpty() && different.isEmpty()) {
      return null;
    }
    return Words.joined(
        " ",
        absent.isEmpty()
            ? null
            : "Cites words in "
                + Words.series(absent, "and")
                + ", which this archive does not hold. Importing "
                + (absent.stream().allMatch(id -> id.startsWith(DLP_RECORD))
                    ? "the Digital Ludeme Project's database dump, ludiiGames.sql,"
                    : "a file with " + (absent.size() == 1 ? "that record" : "those records"))
                + " would bring them.",
        different.isEmpty()
            ? null
            : "Cites words that this archive's copy of "
                + Words.series(different, "and")
                + " does not have. Importing the edition that the ruleset was traced from would"
                + " bring them.");
  }

  private List<String> records(Predicate<Ground> which) {
    return grounds.stream()
        .filter(which)
        .map(ground -> ground.quote.evidence())
        .distinct()
        .toList();
  }
}
