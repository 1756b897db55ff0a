package org.tabularium.ingest.seed;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.BundledData;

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
    var sink =
        new Sink() {
          @Override
          public void record(Incoming record) {
            records.add(record.evidence);
          }
        };
    inputs().forEach(input -> Uncheck.accept(input::read, ReadOptions.DEFAULTS, sink));
    return records;
  }
}
