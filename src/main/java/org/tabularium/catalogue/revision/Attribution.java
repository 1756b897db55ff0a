package org.tabularium.catalogue.revision;

/** Who makes a change, and why. */
public record Attribution(String author, String reason) {
  public static final Attribution PACKAGED =
      new Attribution("Tabularium", "Packaged with the program");
}
