package org.tabularium.ingest;

import java.io.IOException;
import java.util.regex.Pattern;
import org.tabularium.catalogue.json.RecordCodec;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;

/** Records as the API gives them, one to a line. */
public final class RecordLines implements ImportFormat {
  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return JsonObjects.isJson(file)
        && Pattern.compile("\"(?:id|title|content)\"\\s*:").matcher(file.head()).find();
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    String collection = options.collectionFor(file);
    JsonObjects.read(
        file,
        sink,
        (record, object) -> {
          record.echo = object.has("revision");
          RecordCodec.read(object, collection, options.dateOrder(), record);
        });
  }
}
