package org.tabularium.catalogue.quote;

import java.util.Optional;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.rules.format.Quote;
import org.tabularium.text.Extent;

/** Quoted words, where one revision of a record has them. */
public record Found(int revision, Extent extent, String words, String language, Voice voice) {
  /** Whose the words are. */
  public enum Voice {
    SOURCE("The source"),
    SUMMARY("The modern summary"),
    TRANSCRIBER("The transcriber"),
    COMPILER("The compiler"),
    /** The words run across a quotation mark, or the marks do not pair up. */
    UNSURE("The record");

    private final String label;

    Voice(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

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
                    voice(quote.field(), text, extent)));
  }

  public boolean sourcesOwn() {
    return voice == Voice.SOURCE;
  }

  private static Voice voice(String field, String text, Extent words) {
    return switch (field) {
      case "content" -> voiceInContent(text, words);
      case "transcription" ->
          Quotations.brackets(text).stream()
                  .anyMatch(
                      bracket -> bracket.start() <= words.start() && words.end() <= bracket.end())
              ? Voice.TRANSCRIBER
              : Voice.SOURCE;
      default -> Voice.SUMMARY;
    };
  }

  private static Voice voiceInContent(String text, Extent words) {
    for (Quotations.Stretch stretch : Quotations.split(text)) {
      if (stretch.quoted() && stretch.start() < words.end() && words.start() < stretch.end()) {
        // The words may take in the quotation marks, but no more.
        return stretch.start() <= words.start() + 1 && words.end() - 1 <= stretch.end()
            ? Voice.SOURCE
            : Voice.UNSURE;
      }
    }
    return Quotations.marksPairUp(text) ? Voice.COMPILER : Voice.UNSURE;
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
