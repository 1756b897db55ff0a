package org.tabularium.ingest;

import java.io.IOException;
import java.util.stream.Stream;
import org.tabularium.ingest.dlp.DlpDump;
import org.tabularium.ingest.dlp.DlpListing;
import org.tabularium.ingest.omeka.OmekaJson;
import org.tabularium.ingest.omeka.OmekaPage;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Zips;
import org.tabularium.ingest.table.SeparatedValues;
import org.tabularium.ingest.table.Workbook;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The kinds of file that can be imported, the most distinctive text first. */
public enum Format {
  DLP_DUMP("DLP database dump", new DlpDump()),
  OMEKA_JSON(OmekaJson.LABEL, new OmekaJson()),
  RECORD_LINES("Tabularium JSON Lines", new RecordLines()),
  DLP_LISTING("Ludii Portal listing", new DlpListing()),
  OMEKA_PAGE("Omeka S item page", new OmekaPage()),
  TABLE("CSV/TSV table", new SeparatedValues()),
  WORKBOOK("XLSX workbook", new Workbook());

  /** Stored with each text as received. */
  public final String label;

  @SuppressWarnings("ImmutableEnumChecker") // A reader has no state.
  final ImportFormat reader;

  Format(String label, ImportFormat reader) {
    this.label = label;
    this.reader = reader;
  }

  static Format of(InputFile file, ReadOptions options) throws IOException {
    if (WORKBOOK.reader.recognises(file, options)) {
      return WORKBOOK;
    }
    if (Zips.isZip(file.path()) || Zips.isGzip(file.path())) {
      throw new Refusal("a zip inside a zip is not opened; unzip it first");
    }
    if (Zips.startsWith(file.path(), "d0cf11e0")) {
      throw new Refusal(
          "this is an old Office file, or one with a password; save it as XLSX or CSV");
    }
    if (Zips.startsWith(file.path(), "25504446")) {
      throw new Refusal("this is a PDF, and not a text file, a workbook or a zip");
    }
    if (file.head().chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count()
        > 2 + file.head().length() / 50) {
      throw new Refusal(
          "this is not a text file, a workbook or a zip" + InputFile.NAME_THE_ENCODING);
    }
    if (file.head().isBlank()) {
      throw new Refusal("the file is empty");
    }
    if (SeparatedValues.beginsWithHeader(file)) {
      return TABLE;
    }
    for (Format format : values()) {
      if (format.reader.recognises(file, options)) {
        return format;
      }
    }
    throw new Refusal(
        "the format is not one that can be imported: "
            + Words.series(Stream.of(values()).map(format -> format.label).toList(), "or"));
  }
}
