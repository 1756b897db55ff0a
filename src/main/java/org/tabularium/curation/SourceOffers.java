package org.tabularium.curation;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Mentions;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.text.Words;

/** Held sources that a record's text names, and that it does not link to. */
public final class SourceOffers {
  /** {@code fields} are what the record's form must send to add the link. */
  public record Offer(
      String id, int revision, LinkedRecord.Cited cited, List<Map.Entry<String, String>> fields) {}

  private final Mentions held;

  public SourceOffers(List<Source> held) {
    this.held = new Mentions(held);
  }

  public List<Offer> to(LinkedRecord record) {
    List<Mentions.Mention> mentions = held.in(record.evidence().text("content"));
    // A reference that a linked source answers needs no second, such as another edition.
    List<Integer> answered =
        new Mentions(record.sources().stream().map(LinkedRecord.Cited::source).toList())
            .in(record.evidence().text("content")).stream().map(Mentions.Mention::end).toList();
    return mentions.stream()
        .filter(mention -> !answered.contains(mention.end()))
        .map(Mentions.Mention::source)
        .filter(source -> !record.evidence().sourceIds().contains(source.id))
        .distinct()
        .map(
            source ->
                offer(record, new LinkedRecord.Cited(source, Mentions.locators(source, mentions))))
        .toList();
  }

  private static Offer offer(LinkedRecord record, LinkedRecord.Cited added) {
    return new Offer(
        record.id(),
        record.revision(),
        added,
        Stream.concat(record.sources().stream(), Stream.of(added))
            .flatMap(
                cited ->
                    Stream.of(
                        Map.entry("sources", cited.source().id),
                        Map.entry("pages", Words.joined("", cited.pages()))))
            .toList());
  }
}
