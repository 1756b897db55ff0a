package org.tabularium.ingest;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Evidence;
import org.tabularium.text.BundledData;
import org.tabularium.text.Mistake;

/** The documents under {@code data/sources/}. */
public final class FoundingDocuments {
  private FoundingDocuments() {}

  static List<Importer.Input> inputs() {
    return BundledData.list("sources").stream()
        .map(
            path ->
                new Importer.Input(
                    "data/" + path,
                    () ->
                        TextFile.of(
                            path.substring(path.lastIndexOf('/') + 1), BundledData.bytes(path))))
        .toList();
  }

  /** Their records as the readers give them, with no archive and no editorial data. */
  public static List<Evidence> records() {
    List<Evidence> records = new ArrayList<>();
    for (Importer.Input input : inputs()) {
      TextFile file = input.open().get();
      Importer.formatOf(file)
          .read(
              file,
              "data",
              new Format.Sink() {
                @Override
                public void record(Incoming record) {
                  records.add(record.evidence());
                }

                @Override
                public void reject(int line, @Nullable String id, String cause) {
                  warn(line, cause);
                }

                @Override
                public void warn(int line, String cause) {
                  throw new Mistake(input.label(), line, cause);
                }
              });
    }
    return records;
  }
}
