package org.tabularium.ingest.omeka;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.ingest.describe.Description;
import org.tabularium.ingest.describe.Property;
import org.tabularium.ingest.read.Html;
import org.tabularium.ingest.read.ImportFormat;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.InputFile;
import org.tabularium.ingest.read.Line;
import org.tabularium.ingest.read.Malformed;
import org.tabularium.ingest.read.ReadOptions;
import org.tabularium.ingest.read.Role;
import org.tabularium.ingest.read.Sink;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Refusal;

/** An Omeka S or Scripto item page, pasted as text or saved as HTML. */
public final class OmekaPage implements ImportFormat {
  @Override
  public boolean recognises(InputFile file, ReadOptions options) throws IOException {
    if (file.isHtml()) {
      return SavedPage.fits(Html.parse(file));
    }
    List<String> lines =
        file.head().lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return DashedPage.fits(lines) || PlainPage.fits(lines);
  }

  @Override
  public void read(InputFile file, ReadOptions options, Sink sink) throws IOException {
    for (Item item : items(file, sink)) {
      var record = new Incoming(item.line(), item.text());
      String collection = options.collectionFor(file);
      Supplier<String> unnamed =
          () -> Identifiers.slugOrHash(String.valueOf(record.evidence.title));
      for (Property hidden : item.hidden()) {
        record.privateValues.add(hidden.value());
        sink.remark(item.line(), null, OmekaItems.leftOut(hidden));
      }
      try {
        if (!item.has(Role.TITLE)) {
          throw new Refusal(
              "the item has no " + (item.hidden().isEmpty() ? "" : "public ") + "Title");
        }
        Description.fill(
            record,
            Property.surestFirst(item.properties()),
            collection,
            options.dateOrder(),
            unnamed);
      } catch (Refusal e) {
        sink.reject(item.line(), null, e.reason());
        continue;
      }
      if (!item.hidden().isEmpty()) {
        List<Property> all =
            Stream.concat(item.hidden().stream(), item.properties().stream()).toList();
        record.withPrivateValues =
            Description.supposing(
                Property.surestFirst(all), collection, options.dateOrder(), unnamed);
      }
      sink.record(record);
    }
  }

  private static List<Item> items(InputFile file, Sink sink) throws IOException {
    if (file.isHtml()) {
      return SavedPage.items(Html.requireWhole(Html.parse(file)));
    }
    List<String> texts = file.text().lines().toList();
    List<Line> lines =
        IntStream.range(0, texts.size()).mapToObj(i -> new Line(i + 1, texts.get(i))).toList();
    try {
      return DashedPage.fits(
              texts.stream().map(String::strip).filter(line -> !line.isEmpty()).toList())
          ? DashedPage.items(lines)
          : PlainPage.items(lines, sink);
    } catch (Malformed e) {
      sink.reject(e.line, null, e.reason());
      return List.of();
    }
  }
}
