package org.tabularium.ingest.dlp;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Line;
import org.tabularium.ingest.read.Lines;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Splits a listing into pages and records. Each heading speaks for its own page's records only. */
final class ListingPages {
  private static final Pattern HEADING = Pattern.compile("Evidence (in|for)\\s+(.+)|All Evidence");
  private static final Pattern COUNT =
      Pattern.compile("(\\d{1,9})\\s+pieces? of evidence found\\.?");
  private static final Pattern ID_LINE =
      Pattern.compile("Id:?(?:\\s++(?:\\S*|DLP\\..*|\\d+\\s+Type\\b.*))?");
  private static final Pattern OPENING_FIELD =
      Pattern.compile("(Type|Game|Location|Date|Rules|Content)(?::|\\s|$)");
  private static final Pattern CONFIDENCE =
      Pattern.compile(
          "^Confidence(?::|\\s++\\S*+$|\\s++\\S++\\s++(?:Source|Ages|Genders|Social|Spaces|%)|$)|\\sConfidence:?"
              + " \\d");

  /** Where a paste has lost the line end before a count or a record. */
  private static final Pattern LOST_BREAK =
      Pattern.compile(
          "(?<=\\S)\\s(?=Id:? DLP\\.Evidence\\.\\d+ Type|\\d{1,9} pieces? of evidence found\\.)");

  private final Lines lines;
  private final Sink sink;
  private final Map<String, String> heading = new HashMap<>();
  private final List<Line> record = new ArrayList<>();
  private int characters;
  private boolean awaitsConfidence;
  private @Nullable Line count;
  private int held;
  private boolean anyRecord;

  ListingPages(Lines lines, Sink sink) {
    this.lines = lines;
    this.sink = sink;
  }

  void read() throws IOException {
    for (Line line; (line = lines.next()) != null; ) {
      int number = line.number();
      boolean crowded =
          line.text().contains(" found.") || line.text().indexOf("DLP.Evidence.", 20) > 0;
      String[] parts = crowded ? LOST_BREAK.split(line.text(), -1) : new String[] {line.text()};
      if (parts.length > 1) {
        lines.putBack(Stream.of(parts).map(part -> new Line(number, part)).toList());
      } else {
        take(line);
      }
    }
    if (awaitsConfidence) {
      throw new Malformed(
          record.get(0).number(), "the last record has no Confidence line; the file is cut short");
    }
    if (lines.endedMidLine()
        && !record.isEmpty()
        && record.get(record.size() - 1).text().matches(".*Source:?\\s.*[^.)\\s]")) {
      sink.remark(
          record.get(record.size() - 1).number(),
          null,
          "the last source has no full stop or line end; it may be cut short");
    }
    endRecord(true);
    if (!anyRecord && count == null) {
      throw new Refusal("the listing holds no record that begins with an Id line");
    }
    if (held < announced() && lines.endedMidLine()) {
      throw new Malformed(requireNonNull(count).number(), miscount() + "; the file is cut short");
    }
    endPage();
  }

  private void take(Line line) throws IOException {
    String text = line.stripped();
    Matcher title = HEADING.matcher(text);
    // Prose too can begin "Evidence in", so a heading is known by what stands under it.
    if (title.matches()
        && (COUNT.matcher(lines.peek()).matches() || ID_LINE.matcher(lines.peek()).matches())) {
      endPage();
      if (title.group(1) != null) {
        heading.put(
            title.group(1).equals("in") ? "Location" : "Game", Words.squeeze(title.group(2)));
      }
    } else if (record.isEmpty() && COUNT.matcher(text).matches()) {
      count = line;
    } else if (beginsRecord(text)) {
      endRecord(false);
      awaitsConfidence = true;
      add(line);
    } else if (!record.isEmpty()) {
      add(line);
    }
  }

  /**
   * At its Id line, or where that is lost, at the first field that follows another record's end.
   */
  private boolean beginsRecord(String text) {
    Matcher field = OPENING_FIELD.matcher(text);
    // Within a record, "Id est" is prose.
    return (ID_LINE.matcher(text).matches()
            && !(awaitsConfidence && text.matches("Id \\p{Ll}+\\W?")))
        || (!awaitsConfidence && field.lookingAt() && field.group(1).equals("Type"));
  }

  private void add(Line line) {
    record.add(line);
    awaitsConfidence &=
        !(line.text().contains("Confidence") && CONFIDENCE.matcher(line.stripped()).find());
    characters += line.text().length() + 1;
    if (characters > Limits.LINE_CHARACTERS) {
      throw Limits.tooLong(record.get(0).number());
    }
  }

  private void endRecord(boolean last) {
    if (!record.isEmpty()) {
      held++;
      anyRecord = true;
      ListedRecord.read(List.copyOf(record), heading, last, sink);
    }
    record.clear();
    characters = 0;
    awaitsConfidence = false;
  }

  private void endPage() {
    endRecord(true);
    if (count != null && announced() != held) {
      sink.warn(count.number(), miscount() + (held < announced() ? "; it may be cut short" : ""));
    }
    heading.clear();
    count = null;
    held = 0;
  }

  private int announced() {
    return count == null ? 0 : Integer.parseInt(count.stripped().replaceFirst("\\D.*", ""));
  }

  private String miscount() {
    return "the page announces " + Words.count(announced(), "record") + " but holds " + held;
  }
}
