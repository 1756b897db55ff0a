package org.tabularium.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.IncomingGame;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Sink;

/** What the readers find in a file, without a database. */
final class Findings implements Sink {
  final List<Incoming> records = new ArrayList<>();
  final List<IncomingGame> games = new ArrayList<>();
  final List<String> problems = new ArrayList<>();
  final List<String> remarks = new ArrayList<>();

  static Findings read(String text) {
    return read(text.getBytes(UTF_8), ReadOptions.DEFAULTS);
  }

  static Findings read(byte[] bytes, ReadOptions options) {
    var findings = new Findings();
    try {
      Input.of("sample.txt", bytes).read(options, findings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return findings;
  }

  Evidence only() {
    assertThat(problems).isEmpty();
    assertThat(records).hasSize(1);
    return records.get(0).evidence;
  }

  List<String> citations() {
    return records.get(0).sources.stream().map(UnlinkedRecord.Cited::citation).toList();
  }

  List<String> ids() {
    return records.stream().map(record -> record.evidence.id).toList();
  }

  /** All that the records say, for comparing one file with another. */
  List<String> contents() {
    assertThat(problems).isEmpty();
    return records.stream()
        .map(record -> record.evidence.toTree() + " " + record.games + record.sources)
        .toList();
  }

  @Override
  public void record(Incoming record) {
    records.add(record);
  }

  @Override
  public void game(IncomingGame game) {
    games.add(game);
  }

  @Override
  public void reject(int line, String id, String cause) {
    warn(line, cause);
  }

  @Override
  public void warn(int line, String cause) {
    problems.add(line + ": " + cause);
  }

  @Override
  public void remark(int line, String id, String remark) {
    remarks.add(line + ": " + remark);
  }
}
