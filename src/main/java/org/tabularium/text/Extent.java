package org.tabularium.text;

/** A part of a text, from {@code start} up to {@code end}. */
public record Extent(int start, int end) {
  public String in(String text) {
    return text.substring(start, end);
  }
}
