package org.tabularium.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.ingest.ImportOptions;
import org.tabularium.ingest.Importer;
import org.tabularium.ingest.Input;
import org.tabularium.ingest.Progress;
import org.tabularium.search.index.SearchIndex;
import org.tabularium.storage.DatabaseCredentials;
import org.tabularium.text.Words;

/**
 * Sends one mix of searches to the archive's HTTP API and to PostgreSQL's full-text search, at two
 * sizes.
 */
public record SearchBenchmark(
    Importer importer, Catalogue catalogue, SearchIndex index, URI address, PrintWriter out) {
  private static final int SCALE = 10;
  private static final int WARM_UP = 4_000;
  private static final int BASELINE_WARM_UP = 40;
  private static final Pattern TOTAL = Pattern.compile("\"total\":(\\d+)");

  private record Trial(
      Question.Kind kind, double ours, double theirs, int ourTotal, int theirTotal) {}

  public void run(int records, int searches) throws IOException {
    var corpus = new Corpus(catalogue);
    try (var baseline = new Baseline(DatabaseCredentials.login())) {
      var questions = new Questions(baseline::indexes);
      int held = 0;
      for (int size : List.of(records / SCALE, records)) {
        corpus.withTable(
            "upto" + size,
            size - held,
            file ->
                importer.run(
                    List.of(Input.of(file)), ImportOptions.by("benchmark"), Progress.UNHEARD));
        held = size;
        index.catchUp();
        baseline.load(catalogue.ids(), catalogue);
        for (Question question : questions.draw(Math.min(WARM_UP, searches * SCALE), 1)) {
          ask(question);
        }
        for (Question question : questions.draw(BASELINE_WARM_UP, 1)) {
          baseline.ask(question);
        }
        report(size, measure(questions.draw(searches, 2), baseline));
      }
    }
    out.println(Heap.summary());
  }

  /** The two take turns, so that whatever else the machine does falls on both. */
  private List<Trial> measure(List<Question> questions, Baseline baseline) throws IOException {
    List<Trial> trials = new ArrayList<>();
    for (Question question : questions) {
      long start = System.nanoTime();
      int ours = ask(question);
      long between = System.nanoTime();
      int theirs = baseline.ask(question);
      trials.add(
          new Trial(
              question.kind(),
              (between - start) / 1e6,
              (System.nanoTime() - between) / 1e6,
              ours,
              theirs));
    }
    return trials;
  }

  private int ask(Question question) throws IOException {
    try (InputStream answer =
        address.resolve("/api/v1/evidence?" + question.queryString()).toURL().openStream()) {
      return Integer.parseInt(
          TOTAL
              .matcher(new String(answer.readAllBytes(), UTF_8))
              .results()
              .findFirst()
              .orElseThrow()
              .group(1));
    }
  }

  private void report(int size, List<Trial> trials) {
    out.printf(
        Locale.ENGLISH, "%n%,d records, %d searches, in milliseconds%n", size, trials.size());
    out.printf("%-10s%24s%24s%22s%n", "", "Tabularium", "PostgreSQL", "mean records found");
    out.printf(
        "%-10s%12s%12s%12s%12s%11s%11s%n",
        "", "median", "95th", "median", "95th", "ours", "theirs");
    for (Question.Kind kind : Question.Kind.values()) {
      row(Words.key(kind), trials.stream().filter(trial -> trial.kind() == kind).toList());
    }
    row("all", trials);
    out.printf(
        Locale.ENGLISH,
        "PostgreSQL took %.1f times as long at the median, and %.1f times at the 95th percentile%n",
        percentile(trials, Trial::theirs, 50) / percentile(trials, Trial::ours, 50),
        percentile(trials, Trial::theirs, 95) / percentile(trials, Trial::ours, 95));
  }

  private void row(String name, List<Trial> trials) {
    out.printf(
        Locale.ENGLISH,
        "%-10s%12.1f%12.1f%12.1f%12.1f%,11.0f%,11.0f%n",
        name,
        percentile(trials, Trial::ours, 50),
        percentile(trials, Trial::ours, 95),
        percentile(trials, Trial::theirs, 50),
        percentile(trials, Trial::theirs, 95),
        trials.stream().mapToInt(Trial::ourTotal).average().orElseThrow(),
        trials.stream().mapToInt(Trial::theirTotal).average().orElseThrow());
  }

  private static double percentile(List<Trial> trials, ToDoubleFunction<Trial> time, int percent) {
    return trials.stream()
        .mapToDouble(time)
        .sorted()
        .toArray()[(trials.size() * percent + 99) / 100 - 1];
  }
}
