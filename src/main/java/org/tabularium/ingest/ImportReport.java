package org.tabularium.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.ingest.merge.FieldValues;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Words;

/** What an import did, in counts of evidence records, and the problems that it met. */
public final class ImportReport {
  private static final int MOST_LISTED = 20_000;
  private static final int MOST_SAMPLES = 100;

  /**
   * A record that was created or updated. {@code about} is its title, or the fields that changed.
   */
  public record Sample(String id, String about) {}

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

  /** Problems past the most that are listed. */
  public int unlisted;

  /** How each file was read. */
  public final List<Problem> notes = new ArrayList<>();

  /** The first of each kind. */
  @JsonIgnore public final List<Sample> someCreated = new ArrayList<>();

  @JsonIgnore public final List<Sample> someUpdated = new ArrayList<>();
  @JsonIgnore public final Set<List<Sink.Column>> tables = new LinkedHashSet<>();

  private int refusals;
  private int remarks;

  /** Records input that could not be taken in. */
  void refuse(Problem problem) {
    list(problem, ++refusals);
  }

  /** Records something for a curator to look at. */
  void remark(Problem problem) {
    list(problem, ++remarks);
  }

  void sample(Evidence saved, @Nullable Evidence before) {
    if (before == null && someCreated.size() < MOST_SAMPLES) {
      String date = saved.date == null ? null : saved.date.label();
      String draft = saved.draft == null ? null : "draft";
      someCreated.add(
          new Sample(
              saved.id, Words.joined(" · ", saved.title, saved.type, saved.location, date, draft)));
    } else if (before != null && someUpdated.size() < MOST_SAMPLES) {
      someUpdated.add(
          new Sample(saved.id, String.join(", ", FieldValues.differences(before, saved))));
    }
  }

  /** Adds the report of a file that was read to its end. */
  void add(ImportReport file) {
    created += file.created;
    updated += file.updated;
    unchanged += file.unchanged;
    rejected += file.rejected;
    refusals += file.refusals;
    unlisted += file.unlisted;
    file.problems.stream()
        .sorted(Comparator.comparing(problem -> requireNonNullElse(problem.line(), 0)))
        .forEach(problems::add);
    notes.addAll(file.notes);
    tables.addAll(file.tables);
    file.someCreated.stream().limit(MOST_SAMPLES - someCreated.size()).forEach(someCreated::add);
    file.someUpdated.stream().limit(MOST_SAMPLES - someUpdated.size()).forEach(someUpdated::add);
  }

  public int records() {
    return created + updated + unchanged + rejected;
  }

  /** Whether any file or record was refused. A difference that is only reported is no refusal. */
  public boolean anyRefused() {
    return refusals > 0;
  }

  private void list(Problem problem, int ofItsKind) {
    if (ofItsKind <= MOST_LISTED) {
      problems.add(problem);
    } else {
      unlisted++;
    }
  }
}
