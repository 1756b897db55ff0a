package org.tabularium.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** Names a file for the browser to save. */
public final class Downloads {
  private Downloads() {}

  /** A Content-Disposition header (RFC 6266) that no name can break out of. */
  public static String named(String fileName) {
    return "attachment; filename=\""
        + fileName.replaceAll("[^A-Za-z0-9._-]", "_")
        + "\"; filename*=UTF-8''"
        + URLEncoder.encode(fileName, UTF_8).replace("+", "%20").replace("*", "%2A");
  }
}
