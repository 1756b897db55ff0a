package org.tabularium.web;

import io.quarkus.arc.Unremovable;
import jakarta.enterprise.inject.Produces;
import jakarta.ws.rs.core.UriInfo;
import java.util.TreeMap;
import org.tabularium.text.Parameters;

/** Lets a resource take its request's parameters as {@code @Context Parameters}. */
final class QueryString {
  /**
   * Sorted by name. The request gives them in no fixed order, and links made from them should have
   * one.
   */
  @Produces
  @Unremovable
  Parameters of(UriInfo uri) {
    return new Parameters(new TreeMap<>(uri.getQueryParameters()));
  }
}
