package org.tabularium.ingest.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;
import org.tabularium.ingest.read.Zips;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** An XLSX workbook. One sheet is read, and formulas give the values that were saved with them. */
public final class Workbook implements ImportFormat {
  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return Zips.isWorkbook(file.path());
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    Zips.verify(file.path());
    boolean byLibreOffice;
    try (ZipFile zip = Zips.open(file.path())) {
      byLibreOffice = isByLibreOffice(zip);
      WorkbookSize.checkParts(zip);
    }
    try (ReadableWorkbook workbook =
        SheetRows.guarded(
            () -> new ReadableWorkbook(file.path().toFile(), new ReadingOptions(true, true)))) {
      SerialDays days =
          workbook.isDate1904()
              ? SerialDays.FROM_1904
              : byLibreOffice ? SerialDays.LIBRE_OFFICE : SerialDays.EXCEL;
      Map<Sheet, Header> tables = new LinkedHashMap<>();
      for (Sheet sheet : sheets(workbook, options)) {
        WorkbookSize.checkCells(sheet, Zips.mostUnzipped(file.path()));
        try (var rows = new SheetRows(sheet, days)) {
          List<Row> sample = rows.sample(options);
          Header.find(sample, options)
              .filter(header -> sample.get(sample.size() - 1).line() > header.row.line())
              .ifPresent(header -> tables.put(sheet, header));
        }
      }
      if (tables.size() > 1) {
        throw new Refusal(
            "the sheets "
                + Words.series(
                    tables.keySet().stream().map(Sheet::getName).map(Words::quoted).toList(), "and")
                + " each hold a table; choose one with --sheet");
      }
      var table = tables.entrySet().stream().findFirst().orElseThrow(() -> Table.noHeader(options));
      if (workbook.getSheets().count() > 1) {
        sink.note(
            "only the sheet "
                + Words.quoted(table.getKey().getName())
                + " is read; --sheet chooses another");
      }
      try (var rows = new SheetRows(table.getKey(), days)) {
        new Table(table.getValue(), options.collectionFor(file), options.dateOrder(), sink)
            .read(rows);
      }
    }
  }

  private static boolean isByLibreOffice(ZipFile zip) throws IOException {
    ZipEntry about = zip.getEntry("docProps/app.xml");
    try (InputStream in =
        about == null ? InputStream.nullInputStream() : zip.getInputStream(about)) {
      return new String(in.readNBytes(1 << 12), UTF_8).contains("LibreOffice");
    }
  }

  private static List<Sheet> sheets(ReadableWorkbook workbook, ReadOptions options) {
    String wanted = options.sheet();
    List<Sheet> sheets =
        workbook
            .getSheets()
            .filter(
                sheet ->
                    wanted == null
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        : wanted.equalsIgnoreCase(sheet.getName()))
            .toList();
    if (sheets.isEmpty() && wanted != null) {
      throw new Refusal(
          "--sheet names an "
              + Words.unknown("sheet", wanted, workbook.getSheets().map(Sheet::getName).toList()));
    }
    return sheets;
  }
}
