package org.tabularium.ingest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Evidence;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.BundledData;
import org.tabularium.text.Mistake;

/** The documents under {@code data/sources/}. */
public final class FoundingDocuments {
  private FoundingDocuments() {}

  static List<Input> inputs() {
    return BundledData.list("sources").stream()
        .map(path -> Input.of("data/" + path, BundledData.bytes(path)))
        .toList();
  }

  /** Their records as the readers give them, with no archive and no editorial data. */
  public static List<Evidence> records() {
    List<Evidence> records = new ArrayList<>();
    for (Input input : inputs()) {
      var sink =
          new Sink() {
            @Override
            public void record(Incoming record) {
              records.add(record.evidence);
            }

            @Override
            public void reject(int line, @Nullable String id, String cause) {
              warn(line, cause);
            }

            @Override
            public void warn(int line, String cause) {
              throw new Mistake(input.label(), line, cause);
            }
          };
      try {
        input.unpack(
            (path, name) -> {
              var file = new InputFile(path, name, null);
              Formats.of(file, ReadOptions.DEFAULTS).read(file, ReadOptions.DEFAULTS, sink);
            });
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return records;
  }
}
