package org.tabularium.ingest.dlp;

import java.io.IOException;
import java.util.regex.Pattern;
import org.tabularium.ingest.read.Html;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Lines;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;

/** A Ludii Portal page of evidence, pasted as text or saved as HTML. */
public final class DlpListing implements ImportFormat {
  private static final Pattern SIGN =
      Pattern.compile(
          String.join(
              "|",
              "^\\h*+\\d{1,9}\\h++pieces? of evidence found",
              "(?:^|found\\.)\\h*+Id:?\\s++DLP\\.Evidence\\.\\d++\\s++Type",
              "^\\h*+Id:?\\h++DLP\\.Evidence\\.",
              "^\\h*+Id: \\d++\\s++Type: "),
          Pattern.MULTILINE);

  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return SIGN.matcher(file.isHtml() ? Html.text(Html.parse(file).body()) : file.head()).find();
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    try (Lines lines =
        file.isHtml()
            ? Lines.of(Html.lines(Html.requireWhole(Html.parse(file)).body()))
            : file.lines()) {
      new ListingPages(lines, sink).read();
    }
  }
}
