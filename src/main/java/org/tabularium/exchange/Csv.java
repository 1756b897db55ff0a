package org.tabularium.exchange;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.StringWriter;
import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.ingest.table.OwnColumns;

/** Rows that a spreadsheet opens as UTF-8, and in which no cell can run as a formula. */
final class Csv {
  private static final Pattern PLAIN = Pattern.compile("[\\w .:/?=-]*");

  /**
   * Where the comma is a decimal sign, Excel parts cells at semicolons, so those are quoted too.
   */
  private static final QuoteStrategy ALL_BUT_PLAIN =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String cell) {
          return !PLAIN.matcher(cell).matches();
        }
      };

  private Csv() {}

  static String header(Collection<String> names) {
    return "\uFEFF" + row(names.stream());
  }

  static String row(Stream<String> cells) {
    var line = new StringWriter();
    CsvWriter.builder()
        .quoteStrategy(ALL_BUT_PLAIN)
        .bufferSize(0)
        .build(line)
        .writeRecord(cells.map(OwnColumns::guarded).toList());
    return line.toString();
  }
}
