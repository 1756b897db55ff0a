package org.tabularium.ingest.dlp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.ingest.describe.Description;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.Line;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** One record of a listing, with a field to a line or all run on. */
final class ListedRecord {
  static final List<String> SOCIAL = List.of("Ages", "Genders", "Social status", "Spaces");

  private static final Pattern FIELD =
      Pattern.compile(
          "(Id|Type|Game|Location|Date|Rules|Content|Confidence|Source|"
              + String.join("|", SOCIAL)
              + ")(?::\\s*|\\s+|$)(.*)",
          Pattern.DOTALL);
  private static final Pattern ID = Pattern.compile("(?:DLP\\.Evidence\\.)?([1-9]\\d{0,8})");

  /**
   * What a paste brings along after the last record: the edge of a table, or the portal's own
   * words.
   */
  private static final Set<String> PAGE_END = Set.of("|", "Contact Us", "Ludii Portal");

  private static final String AUTHOR_AND_YEAR = "\\p{Lu}[^\\d\\n,]{1,40}, [^\\d\\n]{1,80} \\d{4}";
  private static final Pattern CITATION = Pattern.compile(AUTHOR_AND_YEAR);

  /** The portal's comma between spaces, or a new line that begins like "Example, A. 1900". */
  private static final Pattern BETWEEN_SOURCES =
      Pattern.compile("\\s,\\s|(?<=\\.),?\\n(?=" + AUTHOR_AND_YEAR + ")");

  /** The portal gives a name and a point a line each. */
  private static final String SECOND_LOCATION = "second Location";

  private final Map<String, List<Line>> fields = new HashMap<>();
  private final Map<String, String> heading;
  private final Incoming record;

  private ListedRecord(List<Line> lines, Map<String, String> heading) {
    this.heading = heading;
    this.record = new Incoming(lines.get(0).number(), Line.join(lines));
  }

  /** Whatever follows the {@code last} record of a page is the page's footer. */
  static void read(List<Line> lines, Map<String, String> heading, boolean last, Sink sink) {
    var listed = new ListedRecord(lines, heading);
    try {
      List<Line> fieldByField = RunOn.isRunOn(lines) ? RunOn.separate(lines) : lines;
      listed.identify(fieldByField);
      listed.collect(fieldByField, last, sink);
      listed.fill();
    } catch (Malformed e) {
      String id = listed.record.evidence.id;
      sink.reject(e.line, id.isEmpty() ? null : id, e.reason());
      return;
    }
    sink.record(listed.record);
  }

  private void identify(List<Line> lines) {
    Matcher field = FIELD.matcher(lines.get(0).stripped());
    if (!field.matches() || !field.group(1).equals("Id")) {
      throw new Malformed(record.line, "this record does not begin with an Id line");
    }
    String typed =
        Stream.concat(Stream.of(field.group(2)), lines.stream().skip(1).map(Line::stripped))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    Matcher id = ID.matcher(typed);
    if (!id.matches()) {
      throw new Malformed(
          record.line, "the Id " + Words.quoted(typed) + " is not of the form DLP.Evidence.1800");
    }
    record.evidence.id = Dlp.id(id.group(1));
  }

  private void collect(List<Line> lines, boolean last, Sink sink) {
    String current = "";
    List<Line> value = new ArrayList<>();
    boolean awaitsValue = false;
    boolean afterBlank = false;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      String text = line.stripped();
      Matcher field = FIELD.matcher(text);
      boolean inProse = current.equals("Rules") || current.equals("Content");
      // Under a bare "Type", the line "Rules text" is its value.
      boolean isValue =
          awaitsValue
              && (current.equals("Type") || current.equals("Game"))
              && !text.matches("Date:?(?: [-\\d].*)?");
      if (field.matches()
          && current.equals("Location")
          && field.group(1).equals("Location")
          && !fields.containsKey(SECOND_LOCATION)) {
        value = new ArrayList<>(List.of(new Line(line.number(), field.group(2))));
        awaitsValue = field.group(2).isEmpty();
        fields.put(SECOND_LOCATION, value);
      } else if (field.matches()
          && !isValue
          && begins(field, current, lines.subList(i + 1, lines.size()))) {
        current = field.group(1);
        value = new ArrayList<>(List.of(new Line(line.number(), field.group(2))));
        awaitsValue = field.group(2).isEmpty();
        if (fields.put(current, value) != null) {
          throw new Malformed(line.number(), "the record has two " + current + " lines");
        }
      } else if (PAGE_END.contains(text) && !inProse) {
        return;
      } else if (inProse
          || (!text.isEmpty()
              && (awaitsValue
                  || (current.equals("Source")
                      && (!afterBlank || CITATION.matcher(text).lookingAt()))))) {
        value.add(new Line(line.number(), text));
        awaitsValue = false;
      } else if (!text.isEmpty() && last && afterBlank && fields.containsKey("Confidence")) {
        sink.remark(
            line.number(),
            null,
            "the text from " + Words.quoted(text) + " on is taken for the page's footer");
        return;
      } else if (!text.isEmpty()) {
        throw new Malformed(line.number(), Words.quoted(text) + " is no field of a record");
      }
      afterBlank = text.isEmpty();
    }
  }

  /**
   * Prose and citations may begin a line with a label's word. So only the next field can end them,
   * and not while a likelier line for it follows.
   */
  private static boolean begins(Matcher field, String current, List<Line> later) {
    String label = field.group(1);
    if (current.equals("Source")) {
      return SOCIAL.contains(label) || label.equals("Confidence") || label.equals("Source");
    }
    if (!current.equals("Rules") && !current.equals("Content")) {
      return true;
    }
    boolean again =
        later.stream().map(Line::stripped).anyMatch(text -> text.matches(label + "(?::.*|\\s.*)?"));
    return label.equals("Confidence")
        ? !again || field.group(2).matches("\\S*")
        : label.equals("Content")
            && current.equals("Rules")
            && !(again && field.group(2).matches("(?s)\\p{Ll}.*"));
  }

  private void fill() {
    Evidence evidence = record.evidence;
    List<Line> confidence = fields.get("Confidence");
    if (confidence == null) {
      throw new Malformed(record.line, "the record has no Confidence line; it may be cut short");
    }
    try {
      evidence.confidence = Evidence.confidenceOf(Line.join(confidence), "");
    } catch (Refusal wrong) {
      throw new Malformed(confidence.get(0).number(), wrong.reason());
    }
    Dlp.credit(evidence);
    evidence.type = required("Type");
    record.games.add(UnlinkedRecord.GameName.of(required("Game")));
    evidence.rules = value("Rules").orElse(null);
    evidence.content = value("Content").orElse(null);
    value("Location")
        .or(() -> Optional.ofNullable(heading.get("Location")))
        .ifPresent(location -> Description.locate(evidence, location));
    value(SECOND_LOCATION)
        .ifPresent(
            more -> {
              var second = new Evidence();
              Description.locate(second, more);
              evidence.location =
                  StringUtils.trimToNull(Words.joined("; ", evidence.location, second.location));
              evidence.coordinates =
                  StringUtils.trimToNull(
                      Words.joined("; ", evidence.coordinates, second.coordinates));
            });
    value("Date").filter(date -> !date.equals("-")).ifPresent(date -> Dlp.date(evidence, date));
    evidence.social = new TreeMap<>();
    for (String label : SOCIAL) {
      value(label)
          .ifPresent(
              found ->
                  evidence.social.put(
                      Words.slug(label), List.of(Words.squeeze(found).split(" ?, ?", -1))));
    }
    value("Source").stream()
        .flatMap(BETWEEN_SOURCES::splitAsStream)
        .map(Words::squeeze)
        .map(UnlinkedRecord.Cited::of)
        .forEach(record.sources::add);
  }

  private String required(String label) {
    return value(label)
        .map(Words::squeeze)
        .or(() -> Optional.ofNullable(heading.get(label)))
        .orElseThrow(() -> new Malformed(record.line, "the record has no " + label));
  }

  private Optional<String> value(String label) {
    return Optional.ofNullable(fields.get(label))
        .map(lines -> Line.join(lines).strip())
        .filter(text -> !text.isEmpty());
  }
}
