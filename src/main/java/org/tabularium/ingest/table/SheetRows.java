package org.tabularium.ingest.table;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Month;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.Day;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A sheet's rows, with each cell as the text that a CSV of it would have. */
final class SheetRows implements Rows, AutoCloseable {
  /** As many digits as a spreadsheet shows, which hides the noise of binary fractions. */
  private static final MathContext SHOWN = new MathContext(15);

  /** What a number format prints as it stands: quoted text, escapes, colours and locales. */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|\\\\.|\\[[^]]*]|general|;.*");

  private static final int LAST_SERIAL = 2_958_465;

  private final Stream<org.dhatim.fastexcel.reader.Row> stream;
  private final Iterator<org.dhatim.fastexcel.reader.Row> rows;
  private final SerialDays days;
  private int columns;

  SheetRows(Sheet sheet, SerialDays days) {
    this.stream = guarded(sheet::openStream);
    this.rows = stream.iterator();
    this.days = days;
  }

  /** The library meets a damaged workbook with exceptions of many kinds. */
  static <T extends @Nullable Object> T guarded(Callable<T> reading) {
    try {
      return reading.call();
    } catch (Exception e) {
      throw new Refusal(
          "the workbook is damaged, or of a kind that cannot be read; save it again as XLSX or CSV",
          e);
    }
  }

  @Override
  public void expect(int columns) {
    this.columns = columns;
  }

  @Override
  public @Nullable Row next() {
    return guarded(rows::hasNext) ? guarded(() -> read(rows.next())) : null;
  }

  @Override
  public void close() {
    stream.close();
  }

  private Row read(org.dhatim.fastexcel.reader.Row row) {
    List<String> cells = new ArrayList<>();
    for (Cell cell : row) {
      cells.add(cell == null ? "" : Words.tidy(text(cell)));
    }
    String text = String.join("\t", cells).stripTrailing();
    while (cells.size() < columns) {
      cells.add("");
    }
    var read = new Row(row.getRowNum(), cells, text, null);
    return read.width() > Limits.COLUMNS
        ? new Row(
            read.line(),
            List.of(),
            "",
            "the row has more than " + Words.count(Limits.COLUMNS, "cell"))
        : read;
  }

  private String text(Cell cell) {
    Object value = cell.getValue();
    if (value instanceof BigDecimal number) {
      String format = LITERAL.matcher(format(cell)).replaceAll("");
      if (format.matches(".*[dy].*|m{3,}") && Math.abs(number.doubleValue()) <= LAST_SERIAL) {
        return date(number.doubleValue(), format);
      }
      if (Math.abs(number.scale()) > 400) {
        return number.toString();
      }
      boolean percent = format.contains("%");
      String digits =
          number.movePointRight(percent ? 2 : 0).round(SHOWN).stripTrailingZeros().toPlainString();
      // A format of zeros is how a spreadsheet keeps those of an identifier such as 007.
      return format.matches("0+") && digits.matches("\\d+")
          ? "0".repeat(Math.max(0, format.length() - digits.length())) + digits
          : digits + (percent ? "%" : "");
    }
    return value == null
        ? requireNonNullElse(cell.getRawValue(), "")
        : value instanceof Boolean flag
            ? flag.toString().toUpperCase(Locale.ROOT)
            : value.toString().replace("_x000D_", "");
  }

  /**
   * Formats 14 to 17, 22, and those of East Asian locales are dates that a workbook need not spell
   * out.
   */
  private static String format(Cell cell) {
    int id = requireNonNullElse(cell.getDataFormatId(), 0);
    String builtIn =
        id == 17
            ? "mmm-yy"
            : (id >= 14 && id <= 16) || id == 22 || (id >= 27 && id <= 31) || (id >= 50 && id <= 58)
                ? "yyyy-mm-dd"
                : "";
    return requireNonNullElse(cell.getDataFormatString(), builtIn).toLowerCase(Locale.ROOT);
  }

  /** No more exact than the cell shows it. */
  private String date(double serial, String format) {
    Day day = days.day((int) Math.floor(serial));
    if (format.contains("d") && day.year() > 0) {
      return day.numeric();
    }
    return (format.contains("m") ? Words.capitalised(Words.key(Month.of(day.month()))) + " " : "")
        + Day.yearLabel(day.year());
  }
}
