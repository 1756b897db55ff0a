package org.tabularium.web.api;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tabularium.exchange.citing.Style;
import org.tabularium.exchange.citing.Work;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A citation as text, as the parameters {@code format} and {@code style} ask for it. */
record CitationFormat(Style style, Style.Form form) {
  private static final Map<String, String> ENTRIES =
      Map.of("entry", Style.CHICAGO, "chicago", Style.CHICAGO, "mla", Style.MLA, "apa", Style.APA);
  private static final Map<String, Style.Form> NOTES =
      Map.of(
          "note", Style.Form.NOTE,
          "chicago-note", Style.Form.NOTE,
          "short-note", Style.Form.SHORT_NOTE);

  static CitationFormat of(String format, @Nullable String style) {
    if (!ENTRIES.containsKey(format) && !NOTES.containsKey(format)) {
      throw new Refusal(
          "The parameter format must be bibtex, ris, csl-json, chicago, mla, apa, chicago-note,"
              + " note, short-note or entry, not "
              + Words.quoted(format)
              + ".");
    }
    return new CitationFormat(
        Style.named(Objects.requireNonNullElse(style, ENTRIES.getOrDefault(format, Style.CHICAGO))),
        NOTES.getOrDefault(format, Style.Form.ENTRY));
  }

  String write(Work work, @Nullable String locator) {
    return style.plain(work, form, locator);
  }
}
