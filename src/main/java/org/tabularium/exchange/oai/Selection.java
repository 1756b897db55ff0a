package org.tabularium.exchange.oai;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Base64;
import java.util.Map;
import org.tabularium.text.Words;

/**
 * Which records a list asks for, and how far it has come. A token is this, so the server keeps
 * nothing and none expires.
 */
record Selection(String from, String until, String set, String afterId) {
  private static final String DAY = "\\d{4}-\\d\\d-\\d\\d";
  private static final String EARLIEST = "0001-01-01T00:00:00Z";
  private static final String LATEST = "9999-12-31T23:59:59Z";

  static Selection of(Map<String, String> arguments) {
    String from = arguments.get("from");
    String until = arguments.get("until");
    if (from != null && until != null && from.length() != until.length()) {
      throw new OaiError("badArgument", "from and until must have the same granularity.");
    }
    var selection =
        new Selection(
            from == null ? EARLIEST : moment(from, "T00:00:00Z"),
            until == null ? LATEST : moment(until, "T23:59:59Z"),
            arguments.getOrDefault("set", ""),
            "");
    if (selection.from.compareTo(selection.until) > 0) {
      throw new OaiError("badArgument", "from is later than until.");
    }
    return selection;
  }

  static Selection resumed(String token) {
    try {
      String[] parts = new String(Base64.getUrlDecoder().decode(token), UTF_8).split(" ", -1);
      if (parts.length == 4 && parts[3].matches("[\\w.-]+")) {
        return new Selection(moment(parts[0], ""), moment(parts[1], ""), parts[2], parts[3]);
      }
    } catch (IllegalArgumentException | OaiError notOurs) {
      // Answered below.
    }
    throw new OaiError("badResumptionToken", "This repository did not give that token.");
  }

  String tokenAfter(String id) {
    return Base64.getUrlEncoder()
        .withoutPadding()
        .encodeToString(String.join(" ", from, until, set, id).getBytes(UTF_8));
  }

  private static String moment(String text, String timeOfDay) {
    String whole = text.matches(DAY) ? text + timeOfDay : text;
    try {
      if (whole.matches("(?!0000)" + DAY + "T(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\dZ")) {
        return Instant.parse(whole).toString();
      }
    } catch (DateTimeParseException noSuchDay) {
      // Answered below.
    }
    throw new OaiError(
        "badArgument", Words.quoted(text) + " is neither YYYY-MM-DD nor YYYY-MM-DDThh:mm:ssZ.");
  }
}
