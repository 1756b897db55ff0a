package org.tabularium.ingest.dlp;

import static java.util.Objects.requireNonNull;

import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.DateRange;

/** What a record has in common, whichever of the Project's files it comes in. */
final class Dlp {
  private static final String COMPILER = "Digital Ludeme Project";

  private Dlp() {}

  static String id(String number) {
    return "DLP.Evidence." + number;
  }

  static void credit(Evidence evidence) {
    evidence.compiler = COMPILER;
    evidence.confidenceBy = evidence.confidence == null ? null : COMPILER;
  }

  /** The Project leaves out an end that it does not know. */
  static void date(Evidence evidence, String typed) {
    evidence.readDate(typed, DateOrder.UNKNOWN);
    DateRange date = requireNonNull(evidence.date);
    if ((date.from() == null) != (date.to() == null)) {
      evidence.note(
          "date",
          "The date has no "
              + (date.from() == null ? "start" : "end")
              + ", and is left open there.");
    }
  }
}
