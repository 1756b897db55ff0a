package org.tabularium.ingest.read;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.UnlinkedRecord;

/** Takes what a reader finds, in the order of the file. */
public interface Sink {
  /** A column of a table. {@code role} is null where it is kept under its own name. */
  record Column(String name, @Nullable Role role) {}

  /** For a first look through a file. */
  Sink NOWHERE = new Sink() {};

  default void record(Incoming record) {}

  default void columns(List<Column> columns) {}

  /** A record that cannot be read. The others are unaffected. */
  default void reject(int line, @Nullable String id, String cause) {}

  /** A sign that part of the input is missing, which costs no record that the file holds. */
  default void warn(int line, String cause) {}

  /** Something that a curator should look at, though nothing was refused. */
  default void remark(int line, @Nullable String id, String remark) {}

  /** The addresses of the Omeka items whose titles are private, in this file or any before it. */
  default Set<String> privateTitles() {
    return new HashSet<>();
  }

  /** How the file was read. */
  default void note(String note) {}

  /** A game of the DLP's database, whether or not any record cites it. */
  default void game(IncomingGame game) {}

  /** A source, whether or not any record cites it. */
  default void source(UnlinkedRecord.Cited source) {}
}
