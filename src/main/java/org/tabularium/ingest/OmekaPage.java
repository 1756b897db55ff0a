package org.tabularium.ingest;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tabularium.catalogue.Evidence;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Words;

/** An Omeka S or Scripto item page, pasted as text: names and values between lines of one dash. */
final class OmekaPage implements Format {
  private static final String TRANSCRIPTION = "transcription";
  private static final int LONGEST_NAME = 40;
  private static final Pattern DIARY_TITLE =
      Pattern.compile("(\\d{4})_([A-Za-z]+)_(\\d{1,4})_([A-Za-z]+)\\s+(\\d{1,2})(?:\\.\\w+)?");
  private static final Pattern CONTINUES =
      Pattern.compile("\\(cont\\.?\\s*on\\s+([^()]{1,20})\\)[^()\\n]{0,20}\\z");

  private record Block(int line, String text) {}

  @Override
  public String name() {
    return "Omeka S item page";
  }

  @Override
  public boolean recognises(TextFile file) {
    return blocks(file).stream()
        .map(block -> block.text().toLowerCase(Locale.ROOT))
        .anyMatch(Set.of("title", "creator", TRANSCRIPTION)::contains);
  }

  @Override
  public void read(TextFile file, String collection, Sink sink) {
    List<Block> blocks = blocks(file);
    try {
      sink.record(
          record(
              properties(blocks),
              collection,
              blocks.get(0).line(),
              file.excerpt(0, file.lines().size())));
    } catch (Malformed e) {
      sink.reject(e.line, null, e.reason());
    }
  }

  /** The text after each dash, without the page's indentation. */
  private static List<Block> blocks(TextFile file) {
    List<String> lines = file.lines().stream().map(String::strip).toList();
    int[] dashes =
        IntStream.rangeClosed(0, lines.size())
            .filter(i -> i == lines.size() || lines.get(i).equals("-"))
            .toArray();
    return IntStream.range(1, dashes.length)
        .mapToObj(
            i ->
                new Block(
                    dashes[i - 1] + 2,
                    String.join("\n", lines.subList(dashes[i - 1] + 1, dashes[i])).strip()))
        .toList();
  }

  private static List<Evidence.Field> properties(List<Block> blocks) {
    List<Evidence.Field> properties = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i += 2) {
      Block name = blocks.get(i);
      if (name.text().isEmpty() && i == blocks.size() - 1) {
        break;
      }
      if (name.text().length() > LONGEST_NAME || !name.text().matches("\\p{L}[\\p{L} :_-]*")) {
        throw new Malformed(
            name.line(),
            "expected the name of a field, but found "
                + Words.quoted(name.text())
                + "; a name or value may be missing above");
      }
      if (i + 1 == blocks.size()) {
        throw new Malformed(
            name.line(),
            "the field " + Words.quoted(name.text()) + " has no value; the page may be cut short");
      }
      if (name.text().equalsIgnoreCase("title")
          && properties.stream().anyMatch(earlier -> earlier.name().equalsIgnoreCase("title"))) {
        throw new Malformed(
            name.line(), "a second Title begins here; give each item a file of its own");
      }
      if (!blocks.get(i + 1).text().isEmpty()) {
        properties.add(new Evidence.Field(name.text(), blocks.get(i + 1).text()));
      }
    }
    return properties;
  }

  private static Incoming record(
      List<Evidence.Field> properties, String collection, int line, String text) {
    var evidence = new Evidence();
    String title =
        take(properties, "title")
            .map(Words::squeeze)
            .orElseThrow(() -> new Malformed(line, "the item has no Title"));
    evidence.title = title;
    evidence.type = take(properties, "type").orElse(null);
    evidence.creator = take(properties, "creator").orElse(null);
    evidence.rights = take(properties, "rights").orElse(null);
    evidence.content = take(properties, "description").orElse(null);
    take(properties, "date").ifPresent(date -> Dates.readInto(evidence, date));
    List<String> citations = take(properties, "source").map(Words::squeeze).stream().toList();
    take(properties, TRANSCRIPTION)
        .ifPresent(
            transcription -> {
              evidence.transcription =
                  Languages.passages(transcription, peek(properties, "language").orElse(""));
              evidence.continuesOn =
                  CONTINUES
                      .matcher(transcription)
                      .results()
                      .map(found -> found.group(1).strip())
                      .findFirst()
                      .orElse(null);
            });
    evidence.fields = properties;

    Matcher diary = DIARY_TITLE.matcher(title);
    if (diary.matches()) {
      evidence.id = diary.group(2) + "." + diary.group(1) + "." + diary.group(3);
      Dates.refineFromTitle(evidence, diary.group(5) + " " + diary.group(4) + " " + diary.group(1));
    } else {
      evidence.id =
          collection + "." + Identifiers.slugOrHash(peek(properties, "identifier").orElse(title));
    }
    return new Incoming(line, text, evidence, List.of(), citations);
  }

  private static Optional<String> peek(List<Evidence.Field> properties, String name) {
    return properties.stream()
        .filter(property -> property.name().equalsIgnoreCase(name))
        .map(Evidence.Field::value)
        .findFirst();
  }

  /** Removes a property that has a field of its own. What remains is kept as it is. */
  private static Optional<String> take(List<Evidence.Field> properties, String name) {
    Optional<Evidence.Field> found =
        properties.stream().filter(property -> property.name().equalsIgnoreCase(name)).findFirst();
    found.ifPresent(properties::remove);
    return found.map(Evidence.Field::value);
  }
}
