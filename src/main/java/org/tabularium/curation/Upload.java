package org.tabularium.curation;

import java.nio.file.Path;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.ImportReport;
import org.tabularium.ingest.read.ReadingChoices;

/** A file that a curator has sent to be imported, on its way from preview to import. */
public final class Upload {
  /** How far it has come. */
  public enum Stage {
    PREVIEWING,
    PREVIEWED,
    IMPORTING,
    IMPORTED
  }

  /**
   * One step, with its choices and its result.
   *
   * @param report null until a run has ended, and where it failed
   * @param run counts the previews, so that what is confirmed is what was seen
   */
  public record State(
      Stage stage,
      int run,
      ReadingChoices choices,
      boolean overwrite,
      @Nullable ImportReport report,
      @Nullable String failure) {
    public boolean running() {
      return stage == Stage.PREVIEWING || stage == Stage.IMPORTING;
    }
  }

  public final String id = UUID.randomUUID().toString();
  public final String name;
  final String owner;
  final Path file;
  final Instant received = Instant.now();

  volatile State state = new State(Stage.PREVIEWED, 0, ReadingChoices.NONE, false, null, null);
  volatile double share;
  volatile int records;

  Upload(String name, String owner, Path file) {
    this.name = name;
    this.owner = owner;
    this.file = file;
  }

  public State state() {
    return state;
  }

  public int percent() {
    return (int) (100 * share);
  }

  public int records() {
    return records;
  }
}
