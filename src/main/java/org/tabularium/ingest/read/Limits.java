package org.tabularium.ingest.read;

import java.util.Locale;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** How much an import takes. {@code docs/importing.md} states each of these. */
public final class Limits {
  public static final long FILE_BYTES = 2048L << 20;

  /** A saved page is parsed whole. */
  public static final long PAGE_BYTES = 16L << 20;

  /** A workbook's table of texts is held whole. */
  public static final long WORKBOOK_TEXT_BYTES = 128L << 20;

  public static final int FILES_IN_ZIP = 10_000;

  /** Real files shrink to a tenth or so. One made to fill a disk shrinks to a thousandth. */
  public static final int UNZIPPED_RATIO = 500;

  public static final int RECORDS_IN_FILE = 1_000_000;

  /** Also the limit for any one field. */
  public static final int RECORD_CHARACTERS = 1_000_000;

  /** A longer record is not read to its end, so the file cannot be read past it. */
  public static final int LINE_CHARACTERS = 8 * RECORD_CHARACTERS;

  public static final int NAME_CHARACTERS = 500;
  public static final int COLUMNS = 2_000;
  public static final int LINKS_IN_RECORD = 1_000;
  public static final int NESTING = 100;

  public static final String UNSTORABLE = "holds a NUL or half of a character, which no text has";

  private Limits() {}

  public static boolean isStorable(String text) {
    return text.codePoints().noneMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE);
  }

  public static String megabytes(long bytes) {
    return String.format(Locale.ENGLISH, "%,d MB", bytes >> 20);
  }

  public static Refusal tooLong(int line) {
    return new Malformed(
        line,
        "the line or record here is longer than " + Words.count(LINE_CHARACTERS, "character"));
  }
}
