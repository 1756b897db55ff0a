package org.tabularium.ingest.read;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A line of a file, or of a saved page's text. {@code number} counts from 1. */
public record Line(int number, String text) {
  public String stripped() {
    return text.strip();
  }

  public static String join(List<Line> lines) {
    return lines.stream().map(Line::text).collect(joining("\n")).stripTrailing();
  }
}
