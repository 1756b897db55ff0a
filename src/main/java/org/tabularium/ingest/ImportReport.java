package org.tabularium.ingest;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an import did, in counts of evidence records, and every problem that it met. */
public final class ImportReport {
  /** {@code line} and {@code id} are null where the problem is with a whole file. */
  public record Problem(String file, @Nullable Integer line, @Nullable String id, String message) {
    /** "listing.txt:12: DLP.Evidence.7: the record has no Type". */
    public String describe() {
      return file
          + (line == null ? "" : ":" + line)
          + ": "
          + (id == null ? "" : id + ": ")
          + message;
    }
  }

  public int created;
  public int updated;
  public int unchanged;
  public int rejected;
  public final List<Problem> problems = new ArrayList<>();

  private boolean refused;

  /** Records input that could not be taken in. */
  void refuse(Problem problem) {
    problems.add(problem);
    refused = true;
  }

  /** Whether any file or record was refused. A difference that is only reported is no refusal. */
  public boolean anyRefused() {
    return refused;
  }
}
