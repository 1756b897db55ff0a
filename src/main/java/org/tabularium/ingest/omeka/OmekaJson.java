package org.tabularium.ingest.omeka;

import java.io.IOException;
import java.util.regex.Pattern;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Sha256;

/** Items from the Omeka S API, in JSON-LD: one, or an array. */
public final class OmekaJson implements ImportFormat {

  public static final String LABEL = "Omeka S JSON-LD";
  private static final Pattern OWN_KEY = Pattern.compile("\"(?:o:id|o:title|dcterms:\\w+)\"\\s*:");

  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return isEmptyPage(file) || (JsonObjects.isJson(file) && OWN_KEY.matcher(file.head()).find());
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    if (isEmptyPage(file)) {
      sink.note("an empty list, such as ends an API's pages");
      return;
    }
    var items = new OmekaItems(sink.privateTitles());
    JsonObjects.read(file, Sink.NOWHERE, (record, item) -> items.survey(item));
    String collection = options.collectionFor(file);
    JsonObjects.read(
        file,
        sink,
        (record, item) -> {
          // Items move from page to page, so the pages of a collection are one origin.
          record.table =
              options.collection() == null ? null : Sha256.of(LABEL + collection).substring(0, 12);
          items.fill(
              record,
              item,
              collection,
              options.dateOrder(),
              remark -> sink.remark(record.line, null, remark));
        });
  }

  private static boolean isEmptyPage(InputFile file) throws IOException {
    return file.head()
        .matches(
            "\\s*+(?:\\[\\s*+]|\\{[^\\[\\]{}]{0,300}\"(?:data|items|results|records|@graph)\"\\s*+:\\s*+\\[\\s*+][^\\[\\]{}]{0,300}})\\s*+");
  }
}
