package org.tabularium.ingest.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.JsonObjects;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Lines;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
import org.tabularium.ingest.read.Sink;

/** CSV and TSV, with whichever separator makes sense of the header. */
public final class SeparatedValues implements ImportFormat {
  private static final String SEPARATORS = ",\t;|";

  /** A first line that Excel obeys. */
  private static final Pattern STATED = Pattern.compile("(?i)\"?sep=(.)\"?\\n");

  /** The top of the file as one separator splits it. */
  private record Split(char separator, List<Row> sample, @Nullable Header header) {
    long score() {
      return header == null ? 0 : header.known() * Limits.COLUMNS + header.size();
    }

    /** Prose has commas too, but not the same number on every line. */
    boolean isRegular() {
      Row top = header == null ? sample.stream().findFirst().orElse(null) : header.row;
      if (top == null) {
        return false;
      }
      List<Row> under = sample.stream().filter(row -> row.line() > top.line()).toList();
      return (header != null && header.known() > (top.equals(sample.get(0)) ? 1 : 2))
          || (!under.isEmpty()
              && (top.cells().size() > 1 || (header != null && top.equals(sample.get(0))))
              && under.stream().filter(row -> row.cells().size() == top.cells().size()).count() * 2
                  >= under.size());
    }
  }

  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    return !file.isHtml()
        && !JsonObjects.isJson(file)
        && !file.head().stripLeading().startsWith("<")
        && (options.separator() != null
            || options.headerRow() != null
            || splits(file, options).stream().anyMatch(Split::isRegular));
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    List<Split> splits = splits(file, options);
    Split best = splits.get(0);
    if (best.header() == null) {
      throw Table.noHeader(options);
    }
    if (splits.size() > 1 && splits.get(1).score() == best.score() && best.header().size() > 1) {
      throw new Malformed(
          best.header().row.line(),
          "the cells could be parted by "
              + describe(best)
              + " or by "
              + describe(splits.get(1))
              + "; say which with --separator");
    }
    try (Lines lines = file.lines()) {
      new Table(best.header(), options.collectionFor(file), options.dateOrder(), sink)
          .read(new SeparatedRows(lines, best.separator()));
    }
  }

  /** Whether the first line is so plainly a header that nothing in a cell can say otherwise. */
  public static boolean beginsWithHeader(InputFile file) throws IOException {
    String first = file.head().lines().findFirst().orElse("");
    return !JsonObjects.isJson(file)
        && !file.isHtml()
        && Stream.of(first.split("[" + SEPARATORS + "]", Limits.COLUMNS))
                .filter(name -> Role.ofHeader(name).isPresent())
                .count()
            > 2;
  }

  /** The likeliest first. */
  private static List<Split> splits(InputFile file, ReadOptions options) throws IOException {
    Matcher stated = STATED.matcher(file.head());
    String separators =
        options.separator() != null
            ? options.separator().toString()
            : stated.lookingAt() ? stated.group(1) : SEPARATORS;
    List<Split> splits = new ArrayList<>();
    for (int i = 0; i < separators.length(); i++) {
      char separator = separators.charAt(i);
      try (Lines lines = file.lines()) {
        List<Row> sample = new SeparatedRows(lines, separator).sample(options);
        splits.add(new Split(separator, sample, Header.find(sample, options).orElse(null)));
      }
    }
    splits.sort(Comparator.comparingLong(Split::score).reversed());
    return splits;
  }

  private static String describe(Split split) {
    return split.separator() == '\t' ? "tabs" : "\"" + split.separator() + "\"";
  }
}
