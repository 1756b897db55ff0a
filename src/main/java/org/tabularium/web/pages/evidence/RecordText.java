package org.tabularium.web.pages.evidence;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.diary.Continuations;
import org.tabularium.catalogue.diary.Diary;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.voice.Quotations;
import org.tabularium.catalogue.voice.Voice;
import org.tabularium.text.Words;

/**
 * A record's words, set out for reading: quotation apart from prose, and translation beside
 * original.
 */
public final class RecordText {
  /** Words in a field that a clause rests on. */
  public record Mark(String field, int start, int end, int clause) {}

  /**
   * A run of text that looks the same throughout.
   *
   * @param supplied whether it stands in a transcriber's square brackets
   * @param clauses the numbers of the clauses that rest on it, with spaces between
   */
  public record Span(String text, boolean supplied, String clauses) {
    public String firstClause() {
      return clauses.split(" ", 2)[0];
    }
  }

  /** A paragraph, with the pages that it says it comes from or goes on to. */
  public record Block(List<Span> spans, Voice voice, String language, List<Join> joins) {
    public boolean quoted() {
      return voice == Voice.SOURCE;
    }

    public boolean unsure() {
      return voice == Voice.UNSURE;
    }
  }

  /**
   * Where a diary's text passes to or from another page.
   *
   * @param id that page's; null where it is missing, or was not looked for
   */
  public record Join(boolean onward, String day, @Nullable String id, boolean missing) {}

  /** One row of a parallel text. Either side may be empty. */
  public record Row(String label, List<Block> original, List<Block> translation) {}

  private record Line(String text, Block block) {}

  private final Evidence evidence;
  private final Quotations quotations;
  private final List<Mark> marks;
  private final @Nullable Diary diary;
  private final List<Block> running = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();

  public RecordText(Evidence evidence, List<Mark> marks, @Nullable Diary diary) {
    this.diary = diary;
    this.evidence = evidence;
    this.quotations = new Quotations(evidence);
    this.marks = marks;
    align(lines());
  }

  public Evidence evidence() {
    return evidence;
  }

  public List<Block> content() {
    return quotations.stretches().stream()
        .map(
            stretch ->
                new Block(
                    spans("content", stretch.start(), stretch.end()),
                    stretch.voice(),
                    "en",
                    List.of()))
        .toList();
  }

  public boolean hasQuotation() {
    return quotations.has(Voice.SOURCE);
  }

  /** Those who have marked whose words are which. */
  public String markers() {
    return Words.series(
        evidence.spans.stream().map(span -> span.by()).filter(Objects::nonNull).distinct().toList(),
        "and");
  }

  public boolean isUnsure() {
    return quotations.has(Voice.UNSURE);
  }

  public List<Span> summary() {
    return spans("rules", 0, evidence.text("rules").length());
  }

  /** The lines of the transcription that have no place in {@link #rows}. */
  public List<Block> transcription() {
    return running;
  }

  public List<Row> rows() {
    return rows;
  }

  public String originalLanguage() {
    return evidence.transcription.stream()
        .filter(passage -> !passage.language().equals("en"))
        .map(Evidence.Passage::languageName)
        .findFirst()
        .orElse("Original");
  }

  private List<Line> lines() {
    List<Line> lines = new ArrayList<>();

    int at = 0;
    for (Evidence.Passage passage : evidence.transcription) {
      for (String line : passage.text().split("\n", -1)) {
        int end = at + line.length();
        if (!line.isBlank()) {
          lines.add(
              new Line(
                  line,
                  new Block(
                      spans("transcription", at, end),
                      Voice.SOURCE,
                      passage.language(),
                      joins(line))));
        }
        at = end + 1;
      }
    }
    return lines;
  }

  private List<Join> joins(String line) {
    return Stream.concat(
            Continuations.from(line).stream().map(day -> join(false, day)),
            Continuations.on(line).stream().map(day -> join(true, day)))
        .toList();
  }

  private Join join(boolean onward, String day) {
    String id = diary == null ? null : diary.pageOf(day);
    return new Join(onward, day, id, diary != null && id == null);
  }

  private void align(List<Line> lines) {
    for (Evidence.Parallel parallel : evidence.parallel) {
      List<Line> found =
          lines.stream()
              .filter(
                  line -> {
                    String start = parallel.starts().get(line.block().language());
                    return start != null && line.text().startsWith(start);
                  })
              .toList();
      lines.removeAll(found);
      addRow(parallel.label(), found, rows.size());
    }
    // The original's own heading belongs above its column.
    if (!rows.isEmpty()) {
      List<Line> heading =
          lines.stream().filter(line -> !line.block().language().equals("en")).toList();
      lines.removeAll(heading);
      addRow("", heading, 0);
    }
    lines.forEach(line -> running.add(line.block()));
  }

  private void addRow(String label, List<Line> lines, int index) {
    if (!lines.isEmpty()) {
      List<Block> blocks = lines.stream().map(Line::block).toList();
      rows.add(
          index,
          new Row(
              label,
              blocks.stream().filter(block -> !block.language().equals("en")).toList(),
              blocks.stream().filter(block -> block.language().equals("en")).toList()));
    }
  }

  private List<Span> spans(String field, int start, int end) {
    String text = evidence.text(field);
    List<Mark> here = marks.stream().filter(mark -> mark.field().equals(field)).toList();
    List<MatchResult> brackets =
        field.equals("transcription") ? Quotations.brackets(text) : List.of();
    int[] cuts =
        Stream.of(
                Stream.of(start, end),
                here.stream().flatMap(mark -> Stream.of(mark.start(), mark.end())),
                brackets.stream().flatMap(bracket -> Stream.of(bracket.start(), bracket.end())))
            .flatMap(offsets -> offsets)
            .mapToInt(offset -> offset)
            .filter(offset -> offset >= start && offset <= end)
            .sorted()
            .distinct()
            .toArray();
    return IntStream.range(1, cuts.length)
        .mapToObj(
            i ->
                new Span(
                    text.substring(cuts[i - 1], cuts[i]),
                    brackets.stream()
                        .anyMatch(bracket -> bracket.start() < cuts[i] && cuts[i] <= bracket.end()),
                    here.stream()
                        .filter(mark -> mark.start() < cuts[i] && cuts[i] <= mark.end())
                        .map(mark -> String.valueOf(mark.clause()))
                        .distinct()
                        .collect(joining(" "))))
        .toList();
  }
}
