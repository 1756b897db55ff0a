package org.tabularium;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** Made-up files in the formats that can be imported. None of it is evidence. */
public final class Samples {
  private Samples() {}

  /** A listing whose records begin on line 3. */
  public static String listing(String... records) {
    return "Evidence in Peru\n"
        + records.length
        + " pieces of evidence found.\n"
        + String.join("", records);
  }

  /** A record of eight lines. */
  public static String record(int id) {
    return """
    Id DLP.Evidence.%d
    Type Artifact
    Game Sample Game
    Date 1850-01-01 - 1859-12-31
    Rules 3x3 board.
    Content "A made-up quotation for tests." Example 1900: 12.
    Confidence 80
    Source Example, A. 1900. A Made-up Book. Nowhere: Test Press.
    """
        .formatted(id);
  }

  /** An Omeka page from names and values in turn. */
  public static String page(String... namesAndValues) {
    return Stream.of(namesAndValues).map(text -> "-\n" + text + "\n").collect(joining());
  }
}
