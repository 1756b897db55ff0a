package org.tabularium.ingest;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Evidence;
import org.tabularium.text.Words;

/**
 * A Ludii Portal page of the Digital Ludeme Project's evidence, pasted as text, a field to a line.
 */
final class DlpListing implements Format {
  private static final String COMPILER = "Digital Ludeme Project";
  private static final List<String> HEAD =
      List.of("Id", "Type", "Game", "Location", "Date", "Rules", "Content");
  private static final List<String> SOCIAL = List.of("Ages", "Genders", "Social status", "Spaces");
  private static final Pattern FIELD =
      Pattern.compile(
          "(Id|Type|Game|Location|Date|Rules|Content|Confidence|Ages|Genders|Social"
              + " status|Spaces|Source)(?::\\s*|\\s+|$)(.*)",
          Pattern.DOTALL);
  private static final Pattern ID = Pattern.compile("(?:DLP\\.Evidence\\.)?([1-9]\\d{0,8})");
  private static final Pattern HEADING = Pattern.compile("Evidence (in|for)\\s+(.+)");
  private static final Pattern COUNT =
      Pattern.compile("(\\d{1,9})\\s+pieces? of evidence found\\.?");

  /** What a paste brings along after the last record: the edge of a table, or the page's footer. */
  private static final Set<String> PAGE_END = Set.of("|", "Contact Us");

  /** The portal's comma between spaces, or a new line that begins like "Example, A. 1900". */
  private static final Pattern BETWEEN_SOURCES =
      Pattern.compile("\\s,\\s|(?<=\\.)\\n(?=\\p{Lu}[^\\d\\n,]{1,40}, [^\\d\\n]{1,80} \\d{4})");

  private record Value(int line, List<String> lines) {
    String text() {
      return String.join("\n", lines).strip();
    }
  }

  @Override
  public String name() {
    return "Ludii Portal listing";
  }

  @Override
  public boolean recognises(TextFile file) {
    return file.lines().stream()
        .map(String::strip)
        .anyMatch(
            line -> COUNT.matcher(line).matches() || line.matches("Id:?\\s+DLP\\.Evidence\\..*"));
  }

  @Override
  public void read(TextFile file, String collection, Sink sink) {
    List<String> lines = file.lines();
    // Several pages may have been pasted into one file. Each heading speaks for its own records
    // only.
    int[] pages =
        IntStream.rangeClosed(0, lines.size())
            .filter(i -> i == 0 || i == lines.size() || beginsPage(lines, i))
            .toArray();
    for (int i = 1; i < pages.length; i++) {
      readPage(file, pages[i - 1], pages[i], sink);
    }
  }

  /**
   * A heading is known by the count or the first record under it, since prose too can begin
   * "Evidence in".
   */
  private static boolean beginsPage(List<String> lines, int at) {
    String line = lines.get(at).strip();
    return (HEADING.matcher(line).matches() || line.equals("All Evidence"))
        && lines.subList(at + 1, lines.size()).stream()
            .map(String::strip)
            .filter(next -> !next.isEmpty())
            .findFirst()
            .filter(next -> COUNT.matcher(next).matches() || next.matches("Id:?\\s.*"))
            .isPresent();
  }

  private static void readPage(TextFile file, int first, int end, Sink sink) {
    List<Integer> starts = recordStarts(file.lines(), first, end);
    Map<String, String> heading = new HashMap<>();
    for (int i = first; i < (starts.isEmpty() ? end : starts.get(0)); i++) {
      Matcher title = HEADING.matcher(file.lines().get(i).strip());
      Matcher count = COUNT.matcher(file.lines().get(i).strip());
      if (title.matches()) {
        heading.put(
            title.group(1).equals("in") ? "Location" : "Game", Words.squeeze(title.group(2)));
      } else if (count.matches() && Integer.parseInt(count.group(1)) != starts.size()) {
        sink.warn(
            i + 1,
            "the page announces "
                + count.group(1)
                + " records but holds "
                + starts.size()
                + "; it may be cut short");
      }
    }
    for (int i = 0; i < starts.size(); i++) {
      int from = starts.get(i);
      int to = i + 1 < starts.size() ? starts.get(i + 1) : end;
      String id = null;
      try {
        id = id(file.lines().get(from), from + 1);
        sink.record(
            record(id, fields(file.lines(), from, to), heading, from + 1, file.excerpt(from, to)));
      } catch (Malformed e) {
        sink.reject(e.line, id, e.reason());
      }
    }
  }

  /**
   * A record starts at its Id line, or where that is lost, at the first field that follows
   * another's end.
   */
  private static List<Integer> recordStarts(List<String> lines, int first, int end) {
    List<Integer> starts = new ArrayList<>();
    boolean open = false;
    for (int i = first; i < end; i++) {
      Matcher field = FIELD.matcher(lines.get(i).strip());
      String label = field.matches() ? field.group(1) : "";
      boolean isId = label.equals("Id") && field.group(2).matches("(?s)\\S*|DLP\\..*");
      if (isId || (!open && HEAD.contains(label) && (label.equals("Type") || !starts.isEmpty()))) {
        starts.add(i);
        open = true;
      } else if (label.equals("Confidence")) {
        open = false;
      }
    }
    return starts;
  }

  private static String id(String text, int line) {
    Matcher field = FIELD.matcher(text.strip());
    if (!field.matches() || !field.group(1).equals("Id")) {
      throw new Malformed(line, "this record does not begin with an Id line");
    }
    Matcher id = ID.matcher(field.group(2));
    if (!id.matches()) {
      throw new Malformed(
          line, "the Id " + Words.quoted(field.group(2)) + " is not of the form DLP.Evidence.1800");
    }
    return "DLP.Evidence." + id.group(1);
  }

  private static Map<String, Value> fields(List<String> lines, int from, int to) {
    Map<String, Value> fields = new HashMap<>();
    String current = "";
    for (int i = from; i < to; i++) {
      String line = lines.get(i).strip();
      Matcher field = FIELD.matcher(line);
      boolean inProse = current.equals("Rules") || current.equals("Content");
      // Prose may begin a line with "Game" or "Source", so only the next fields can end it.
      if (field.matches()
          && (!inProse
              || field.group(1).equals("Confidence")
              || (field.group(1).equals("Content") && current.equals("Rules")))) {
        current = field.group(1);
        if (fields.put(current, new Value(i + 1, new ArrayList<>(List.of(field.group(2)))))
            != null) {
          throw new Malformed(i + 1, "the record has two " + current + " lines");
        }
      } else if (PAGE_END.contains(line) && !inProse) {
        current = "";
      } else if (inProse || (current.equals("Source") && !lines.get(i - 1).isBlank())) {
        requireNonNull(fields.get(current)).lines().add(line);
      } else if (!line.isEmpty()) {
        throw new Malformed(i + 1, Words.quoted(line) + " is no field of a record");
      }
    }
    return fields;
  }

  private static Incoming record(
      String id, Map<String, Value> fields, Map<String, String> heading, int line, String text) {
    Function<String, Optional<String>> value =
        label ->
            Optional.ofNullable(fields.get(label))
                .map(Value::text)
                .filter(found -> !found.isEmpty())
                .or(() -> Optional.ofNullable(heading.get(label)));
    var evidence = new Evidence();
    evidence.id = id;
    evidence.confidence = confidence(fields.get("Confidence"), line);
    evidence.confidenceBy = COMPILER;
    evidence.compiler = COMPILER;
    evidence.type =
        value
            .apply("Type")
            .map(Words::squeeze)
            .orElseThrow(() -> new Malformed(line, "the record has no Type"));
    evidence.rules = value.apply("Rules").orElse(null);
    evidence.content = value.apply("Content").orElse(null);
    evidence.location = value.apply("Location").map(Words::squeeze).orElse(null);
    value.apply("Date").ifPresent(date -> Dates.readInto(evidence, date));
    evidence.social = new TreeMap<>();
    SOCIAL.forEach(
        label ->
            value
                .apply(label)
                .ifPresent(
                    found ->
                        evidence.social.put(
                            Words.slug(label), List.of(found.split("\\s*,\\s*", -1)))));
    String game =
        value
            .apply("Game")
            .map(Words::squeeze)
            .orElseThrow(() -> new Malformed(line, "the record has no Game"));
    List<String> citations =
        value
            .apply("Source")
            .map(found -> BETWEEN_SOURCES.splitAsStream(found).map(Words::squeeze).toList())
            .orElse(List.of());
    return new Incoming(line, text, evidence, List.of(game), citations);
  }

  private static int confidence(@Nullable Value value, int recordLine) {
    if (value == null) {
      throw new Malformed(recordLine, "the record has no Confidence line; it may be cut short");
    }
    if (!value.text().matches("100|\\d{1,2}")) {
      throw new Malformed(
          value.line(),
          "Confidence must be a whole number from 0 to 100, not " + Words.quoted(value.text()));
    }
    return Integer.parseInt(value.text());
  }
}
