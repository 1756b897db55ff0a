package org.tabularium.ingest.table;

import java.io.IOException;
import java.io.InputStream;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.Sheet;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * Refuses a workbook that is small on the disk and would be huge in memory, before any of it is
 * held.
 */
final class WorkbookSize {
  /** The elements that the library holds whole: a sheet's row, and a shared text. */
  private static final Set<String> HELD_WHOLE = Set.of("row", "si");

  private WorkbookSize() {}

  static void checkParts(ZipFile zip) throws IOException {
    for (ZipEntry part : zip.stream().toList()) {
      if (!part.getName().matches("xl/(?:worksheets|media)/.*")
          && part.getSize() > Limits.WORKBOOK_TEXT_BYTES) {
        throw tooMuchText(Limits.WORKBOOK_TEXT_BYTES);
      }
      if (part.getSize() > Limits.LINE_CHARACTERS) {
        try (InputStream in = zip.getInputStream(part)) {
          checkRows(in);
        }
      }
    }
  }

  /** Many cells can share one long text. */
  static void checkCells(Sheet sheet, long mostCharacters) {
    try (Stream<org.dhatim.fastexcel.reader.Row> rows = SheetRows.guarded(sheet::openStream)) {
      LongSummaryStatistics lengths =
          SheetRows.guarded(
              () ->
                  rows.mapToLong(
                          row ->
                              row.stream()
                                  .filter(Objects::nonNull)
                                  .mapToLong(cell -> StringUtils.length(cell.getRawValue()))
                                  .sum())
                      .summaryStatistics());
      if (lengths.getMax() > Limits.LINE_CHARACTERS) {
        throw longRow();
      }
      if (lengths.getSum() > mostCharacters) {
        throw tooMuchText(mostCharacters);
      }
    }
  }

  private static void checkRows(InputStream part) {
    var allowance = new Allowance(part);
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(allowance);
      for (int within = 0; xml.hasNext(); ) {
        xml.next();
        if (xml.hasName() && HELD_WHOLE.contains(xml.getLocalName())) {
          within += xml.isStartElement() ? 1 : -1;
        }
        allowance.used = within == 0 && xml.hasName() ? 0 : allowance.used;
      }
    } catch (XMLStreamException noXml) {
      // The library reports it, if it needs this part.
    }
  }

  private static Refusal longRow() {
    return new Refusal(
        "a row or cell of the workbook is longer than "
            + Words.count(Limits.LINE_CHARACTERS, "character"));
  }

  private static Refusal tooMuchText(long most) {
    return new Refusal(
        "the workbook has more than " + Limits.megabytes(most) + " of text; save it as CSV");
  }

  private static final class Allowance extends ProxyInputStream {
    long used;

    Allowance(InputStream part) {
      super(part);
    }

    @Override
    protected void afterRead(int bytes) {
      used += bytes;
      if (used > Limits.LINE_CHARACTERS) {
        throw longRow();
      }
    }
  }
}
