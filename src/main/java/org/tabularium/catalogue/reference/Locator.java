package org.tabularium.catalogue.reference;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where in a work something is: "62-63", "42, pl. XLIII.2", or an ancient author's "III.356-60".
 */
public final class Locator {
  private static final String LABEL =
      "(?i:pp?|pls?|plates?|figs?|figures?|nos?|nr|nn?|notes?|diag|vols?|v|cols?|fol|folios?|ff?|tables?|cuadro|book|ch|chapter|act|scene|anm)(?:[.,]\\.?"
          + " ?| )";
  private static final String END = "(?![\\p{L}\\d])";
  private static final String PARTS = "(?:[.:](?:\\d{1,3}[a-z]?|\\p{L}))*(?:\\([a-z]\\))?";
  private static final String NUMBER = "\\d{1,5}(?:ff?|[a-z])?" + PARTS;
  private static final String CODE = "(?:\\p{Lu}?" + NUMBER + "|[IVXLC]{1,9}[a-z]?" + PARTS + ")";
  private static final String RANGE = "(?:[-–] ?(?:" + CODE + "|[a-z]))?" + END;

  /** The year of a next reference is no page. */
  private static final String PAGE = "(?!\\d{4}[a-z]?: )(?:" + NUMBER + "|[ivxlc]{2,9})" + RANGE;

  private static final String LABELLED =
      "(?:(?i:vol)\\.? \\d{1,2} (?=\\d)|"
          + LABEL
          + ")"
          + CODE
          + RANGE
          + "(?:(?:, ?| and )(?!\\d{4}[a-z]?: )(?:"
          + CODE
          + "|\\p{Lu}(?=[.;]))"
          + RANGE
          + "){0,12}";
  private static final String ASIDE = " ?\\((?:" + LABELLED + "|" + PAGE + "|[iv])\\)";
  private static final Pattern IN_PRINT =
      Pattern.compile(
          "(?:" + LABELLED + "|" + PAGE + ")(?:,? " + LABELLED + "|, ?" + PAGE + "|" + ASIDE
              + "){0,20}");
  private static final Pattern PASSAGE =
      Pattern.compile(
          "(?!\\d{4})(?:\\d{1,3}|[IVXL]{1,6}(?=\\.\\w))(?:(?:[.:]|\\."
              + " (?=\\d))(?:\\d{1,4}|[ivxlc]{1,8})){0,3}(?:[-–]\\d{1,4})?"
              + END);

  private Locator() {}

  /** The pages, plates and figures that are named from this place in a text on; or nothing. */
  public static String pagesAt(String text, int start) {
    return at(IN_PRINT, text, start);
  }

  public static String passageAt(String text, int start) {
    return at(PASSAGE, text, start);
  }

  public static boolean isOnlyPages(String locator) {
    return locator.matches(
        "(?:\\d{1,5}|[ivxlc]{1,9})(?:(?:[-–]|, ?)(?:\\d{1,5}|[ivxlc]{1,9})){0,40}");
  }

  public static boolean beginsWithPage(String locator) {
    return locator.matches("(?s)(?:\\d|[ivxlc]{1,9}\\b(?!\\.)).*");
  }

  /** "p. 63", "pp. 62-63", "pl. 9". */
  public static String labelled(String locator) {
    if (!beginsWithPage(locator)) {
      return locator;
    }
    return (locator.matches("(?s)\\w+(?<!ff)(?:,? [(\\p{L}].*)?") ? "p. " : "pp. ") + locator;
  }

  private static String at(Pattern pattern, String text, int start) {
    Matcher found = pattern.matcher(text).region(start, text.length());
    return found.lookingAt() ? found.group() : "";
  }
}
