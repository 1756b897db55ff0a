package org.tabularium.exchange.citing;

import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * Where lasting links lead.
 *
 * @param base with no slash at its end
 * @param configured false where the base is only how this visitor reached the server
 */
public record Site(String base, boolean configured) {
  public static final String VARIABLE = "TABULARIUM_BASE_URL";

  public static Site at(String url) {
    if (!url.matches(
        "https?://(?:[A-Za-z0-9.-]+|\\[[0-9a-fA-F:]+])(?::\\d{1,5})?(?:/[\\w./~-]*)?")) {
      throw new Refusal(
          "The base URL must be like https://games.example.org, not " + Words.quoted(url) + ".");
    }
    return new Site(url.replaceFirst("/+$", ""), true);
  }

  public String link(String path) {
    return base + path;
  }

  public String link(LinkedRecord record) {
    return link("/evidence/" + record.id() + "?revision=" + record.revision());
  }
}
