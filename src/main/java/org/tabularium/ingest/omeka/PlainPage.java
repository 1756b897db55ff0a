package org.tabularium.ingest.omeka;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.ingest.describe.DiaryPages;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.Line;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.Role;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Words;

/** The layout with no marks at all: a line that is a known name, and then its values. */
final class PlainPage {
  /** What stands above this line is a summary of what stands below it. */
  private static final String FULL_METADATA = "full metadata";

  private static final Set<String> NAMES =
      Set.of(
          ("title, alternative title, creator, contributor, subject, description, abstract,"
               + " publisher, date, date created, date issued, type, format, extent, medium,"
               + " identifier, source, language, relation, is part of, coverage, spatial coverage,"
               + " temporal coverage, rights, rights holder, rights statement, license, provenance,"
               + " bibliographic citation, item sets, site pages, media, transcription, place,"
               + " game, rules, notes, audience, date modified, date available, date accepted, date"
               + " copyrighted, date submitted, access rights, table of contents, has part, has"
               + " version, is version of, has format, is format of, references, is referenced by,"
               + " conforms to")
              .split(", ", -1));

  /** These belong to the portal, and not to the item. */
  private static final Set<String> FURNITURE = Set.of("item sets", "site pages", "media");

  private static final Pattern FOOTER = Pattern.compile("(?i)powered by omeka.*");

  private PlainPage() {}

  /** {@code lines} are stripped, and none is empty. */
  static boolean fits(List<String> lines) {
    List<String> names =
        lines.stream().map(PlainPage::key).filter(NAMES::contains).distinct().toList();
    return (names.contains("title") && names.size() > 1)
        || (!names.isEmpty() && lines.stream().anyMatch(line -> DiaryPages.id(line).isPresent()));
  }

  static List<Item> items(List<Line> all, Sink sink) {
    List<Line> lines = all.stream().filter(line -> !line.text().isBlank()).toList();
    List<String> keys = lines.stream().map(line -> key(line.stripped())).toList();
    if (keys.indexOf(FULL_METADATA) != keys.lastIndexOf(FULL_METADATA)) {
      throw new Malformed(
          lines.get(keys.lastIndexOf(FULL_METADATA)).number(),
          "a second item begins here; give each a file of its own");
    }
    List<Property> properties = new ArrayList<>();
    int at = keys.indexOf(FULL_METADATA) + 1;
    while (at < lines.size() && !NAMES.contains(keys.get(at))) {
      at++;
    }
    while (at < lines.size() && !FOOTER.matcher(keys.get(at)).matches()) {
      Line name = lines.get(at);
      if (at + 1 == lines.size() && !FURNITURE.contains(keys.get(at))) {
        throw new Malformed(
            name.number(),
            "the field " + Words.quoted(name.text()) + " has no value; the page may be cut short");
      }
      if (keys.get(at).equals("title")
          && properties.stream().anyMatch(earlier -> earlier.role() == Role.TITLE)) {
        throw new Malformed(
            name.number(), "a second item begins here; give each a file of its own");
      }
      int end = endOfValues(keys, at);
      if (!FURNITURE.contains(keys.get(at))) {
        add(
            properties,
            name.stripped().replaceFirst(":$", ""),
            all.subList(
                name.number(), end == lines.size() ? all.size() : lines.get(end).number() - 1),
            sink);
      }
      at = end;
    }
    var item = new Item(lines.get(0).number(), Line.join(all), properties);
    if (!item.has(Role.TITLE)) {
      lines.stream()
          .map(Line::stripped)
          .filter(line -> DiaryPages.id(line).isPresent())
          .limit(1)
          .forEach(title -> properties.add(Property.named("Title", title)));
    }
    return List.of(item);
  }

  private static int endOfValues(List<String> keys, int name) {
    // A diarist may write "Date" or "Source" on a line alone, so little can end a transcription.
    boolean transcription = keys.get(name).equals("transcription");
    boolean empty =
        name + 1 < keys.size()
            && FURNITURE.contains(keys.get(name))
            && NAMES.contains(keys.get(name + 1));
    int end = Math.min(keys.size(), name + (empty ? 1 : 2));
    while (end < keys.size()
        && !FOOTER.matcher(keys.get(end)).matches()
        && !(transcription ? Set.of("transcription", "item sets", "site pages") : NAMES)
            .contains(keys.get(end))) {
      end++;
    }
    return end;
  }

  private static void add(List<Property> properties, String name, List<Line> lines, Sink sink) {
    Role role = Role.ofHeader(name).orElse(null);
    Stream<String> values = lines.stream().map(Line::stripped);
    if (role == Role.TRANSCRIPTION || role == Role.CONTENT || role == Role.SOURCE) {
      properties.add(new Property(name, role, values.collect(joining("\n"))));
    } else {
      values.forEach(value -> properties.add(new Property(name, role, value)));
      // A site's own label and its value would be two lines more.
      List<Line> filled = lines.stream().filter(line -> !line.text().isBlank()).toList();
      if (role != null && filled.size() > 2) {
        sink.remark(
            filled.get(1).number(),
            null,
            Words.quoted(filled.get(1).text())
                + " is taken as a further value of "
                + name
                + "; if it is a label, import the page as HTML");
      }
    }
  }

  private static String key(String line) {
    return line.toLowerCase(Locale.ROOT).replaceFirst(":$", "");
  }
}
