package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.tabularium.catalogue.Evidence;

/** What a reader finds in a text, without a database. */
final class Findings implements Format.Sink {
  final List<Incoming> records = new ArrayList<>();
  final List<String> problems = new ArrayList<>();

  static Findings read(Format format, String text) {
    var findings = new Findings();
    format.read(TextFile.of("sample.txt", text.getBytes(UTF_8)), "sample", findings);
    return findings;
  }

  Evidence only() {
    assertThat(problems).isEmpty();
    assertThat(records).hasSize(1);
    return records.get(0).evidence();
  }

  @Override
  public void record(Incoming record) {
    records.add(record);
  }

  @Override
  public void reject(int line, String id, String cause) {
    warn(line, cause);
  }

  @Override
  public void warn(int line, String cause) {
    problems.add(line + ": " + cause);
  }
}
