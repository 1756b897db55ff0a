package org.tabularium.web.pages;

import io.quarkus.qute.TemplateExtension;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.tabularium.play.Level;
import org.tabularium.rules.format.Option;
import org.tabularium.selfplay.Share;
import org.tabularium.text.Words;

/** Small words for templates. */
@TemplateExtension
public final class Wording {
  private Wording() {}

  /** "1 record", "5 records". */
  static String of(Integer count, String noun) {
    return Words.count(count, noun);
  }

  public static String grouped(Integer count) {
    return String.format(Locale.ENGLISH, "%,d", count);
  }

  /** Without the characters that no XML file may hold. */
  static String inXml(String text) {
    return text.replaceAll("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]", " ");
  }

  static String capitalised(String text) {
    return Words.capitalised(text);
  }

  static String percent(Double share) {
    return Share.percent(share);
  }

  static String tenths(Double number) {
    return String.format(Locale.ENGLISH, "%.1f", number);
  }

  /** The name of an option's field, in the form that starts a run of self-play. */
  static String field(Option option) {
    return "option-" + option.name();
  }

  static String label(Level level) {
    return Words.capitalised(Words.key(level));
  }

  static String key(Level level) {
    return Words.key(level);
  }

  static String inWords(Instant time) {
    return DateTimeFormatter.ofPattern("d MMMM yyyy, HH:mm 'UTC'", Locale.ENGLISH)
        .format(time.atOffset(ZoneOffset.UTC));
  }

  static String inBytes(Long size) {
    return size < 1 << 20
        ? (size + 1023) / 1024 + " kB"
        : String.format(Locale.ENGLISH, "%.1f MB", size / 1048576.0);
  }
}
