package org.tabularium.ingest.omeka;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.Line;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.text.Words;

/** The layout in which names and values take turns between lines of one dash. */
final class DashedPage {
  private static final int LONGEST_NAME = 40;

  /** The text after a dash, without the page's indentation. {@code dash} indexes the lines. */
  private record Block(int dash, String text) {
    int line() {
      return dash + 2;
    }
  }

  private DashedPage() {}

  /** {@code lines} are stripped, and none is empty. */
  static boolean fits(List<String> lines) {
    return IntStream.range(1, lines.size() - 1)
        .anyMatch(
            i ->
                lines.get(i - 1).equals("-")
                    && lines.get(i + 1).equals("-")
                    && lines.get(i).matches("(?i)title|creator|transcription"));
  }

  /** Several pages may have been pasted into one file. Each begins with its Title. */
  static List<Item> items(List<Line> lines) {
    List<Block> blocks = blocks(lines);
    List<Item> items = new ArrayList<>();
    List<Property> properties = new ArrayList<>();
    Block first = blocks.get(0);
    for (int i = 0;
        i < blocks.size() && !(i == blocks.size() - 1 && blocks.get(i).text().isEmpty());
        i += 2) {
      Block name = blocks.get(i);
      check(name, i + 1 < blocks.size());
      if (i > 0
          && name.text().equalsIgnoreCase(first.text())
          && !name.text().equalsIgnoreCase(blocks.get(i - 2).text())) {
        items.add(
            new Item(
                first.line(), Line.join(lines.subList(first.dash(), name.dash())), properties));
        properties = new ArrayList<>();
        first = name;
      }
      properties.add(Property.named(name.text(), blocks.get(i + 1).text()));
    }
    items.add(
        new Item(
            first.line(),
            Line.join(lines.subList(items.isEmpty() ? 0 : first.dash(), lines.size())),
            properties));
    return items;
  }

  private static void check(Block name, boolean hasValue) {
    if (name.text().length() > LONGEST_NAME || !name.text().matches("\\p{L}[\\p{L} :_-]*")) {
      throw new Malformed(
          name.line(),
          "expected the name of a field, but found "
              + Words.quoted(name.text())
              + "; a name or value may be missing above");
    }
    if (!hasValue) {
      throw new Malformed(
          name.line(),
          "the field " + Words.quoted(name.text()) + " has no value; the page may be cut short");
    }
  }

  private static List<Block> blocks(List<Line> lines) {
    int[] dashes =
        IntStream.rangeClosed(0, lines.size())
            .filter(i -> i == lines.size() || lines.get(i).stripped().equals("-"))
            .toArray();
    return IntStream.range(1, dashes.length)
        .mapToObj(
            i ->
                new Block(
                    dashes[i - 1],
                    lines.subList(dashes[i - 1] + 1, dashes[i]).stream()
                        .map(Line::stripped)
                        .collect(joining("\n"))
                        .strip()))
        .toList();
  }
}
