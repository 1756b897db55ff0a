package org.tabularium.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.http.HttpServerRequest;
import java.net.URLEncoder;

/** Headers of a file that a client saves or keeps. */
public final class Downloads {
  private Downloads() {}

  /** Whether the client says that it has this version. As RFC 9110 asks, a weak tag counts. */
  public static boolean isHeld(HttpServerRequest request, String tag) {
    return request.headers().getAll("If-None-Match").stream()
        .anyMatch(held -> held.contains('"' + tag + '"'));
  }

  /** A Content-Disposition header (RFC 6266) that no name can break out of. */
  public static String named(String fileName) {
    return "attachment; filename=\""
        + fileName.replaceAll("[^A-Za-z0-9._-]", "_")
        + "\"; filename*=UTF-8''"
        + URLEncoder.encode(fileName, UTF_8).replace("+", "%20").replace("*", "%2A");
  }
}
