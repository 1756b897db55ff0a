package org.tabularium.web.pages;

import io.quarkus.qute.TemplateExtension;
import java.util.Locale;
import org.tabularium.play.Level;
import org.tabularium.text.Words;

/** Small words for templates. */
@TemplateExtension
public final class Wording {
  private Wording() {}

  /** "1 record", "5 records". */
  static String of(Integer count, String noun) {
    return String.format(Locale.ENGLISH, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  static String capitalised(String text) {
    return Words.capitalised(text);
  }

  static String label(Level level) {
    return Words.capitalised(Words.key(level));
  }

  static String key(Level level) {
    return Words.key(level);
  }

  /** "p. 63", "pp. 62-63". */
  static String asPages(String pages) {
    return (pages.matches("\\d+") ? "p. " : "pp. ") + pages;
  }
}
