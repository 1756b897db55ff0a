package org.tabularium.web;

import jakarta.ws.rs.core.UriInfo;
import java.util.TreeMap;
import org.tabularium.text.Parameters;

/** A request's parameters. */
public final class QueryString {
  private QueryString() {}

  /**
   * Sorted by name. The request gives them in no fixed order, and links made from them should have
   * one.
   */
  public static Parameters of(UriInfo uri) {
    return new Parameters(new TreeMap<>(uri.getQueryParameters()));
  }
}
