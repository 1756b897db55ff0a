package org.tabularium.ingest.read;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.List;

/** A line of a file, or of a saved page's text. {@code number} counts from 1. */
public record Line(int number, String text) {
  public String stripped() {
    return text.strip();
  }

  public static String join(List<Line> lines) {
    return lines.stream().map(Line::text).collect(joining("\n")).stripTrailing();
  }

  /** Takes out what saving adds by accident, and is never the author's. */
  public static String tidy(String text) {
    String plain =
        text.replace("\uFEFF", "").replace('\u00A0', ' ').replace("\r\n", "\n").replace('\r', '\n');
    return Normalizer.normalize(plain, Normalizer.Form.NFC);
  }
}
