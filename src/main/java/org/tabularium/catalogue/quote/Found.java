package org.tabularium.catalogue.quote;

import java.util.Optional;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.voice.Quotations;
import org.tabularium.catalogue.voice.Voice;
import org.tabularium.rules.format.Quote;
import org.tabularium.text.Extent;

/** Quoted words, where one revision of a record has them. */
public record Found(int revision, Extent extent, String words, String language, Voice voice) {
  public static Optional<Found> in(Evidence record, int revision, Quote quote) {
    String text = record.text(quote.field());
    return quote
        .findIn(text)
        .map(
            extent ->
                new Found(
                    revision,
                    extent,
                    extent.in(text),
                    language(quote, record),
                    voice(quote.field(), record, extent)));
  }

  public boolean sourcesOwn() {
    return voice == Voice.SOURCE;
  }

  private static Voice voice(String field, Evidence record, Extent words) {
    return switch (field) {
      case "content" -> new Quotations(record).voiceOf(words);
      case "transcription" ->
          Quotations.brackets(record.text(field)).stream()
                  .anyMatch(
                      bracket -> bracket.start() <= words.start() && words.end() <= bracket.end())
              ? Voice.TRANSCRIBER
              : Voice.SOURCE;
      default -> Voice.SUMMARY;
    };
  }

  private static String language(Quote quote, Evidence record) {
    return !quote.field().equals("transcription")
        ? "en"
        : record.transcription.stream()
            .filter(passage -> quote.findIn(passage.text()).isPresent())
            .map(Evidence.Passage::language)
            .findFirst()
            .orElse("und");
  }
}
