package org.tabularium.search;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to look for.
 *
 * @param filters for each facet, values to take in, and with a leading "-", values to leave out
 * @param page from 1
 */
public record SearchRequest(
    String text,
    Map<Facet, List<String>> filters,
    @Nullable Integer fromYear,
    @Nullable Integer toYear,
    @Nullable Integer minConfidence,
    @Nullable Boolean playable,
    Order order,
    int page,
    int size) {
  public static final int USUAL_SIZE = 20;
  public static final int LARGEST_SIZE = 200;

  /** Ties fall to the date and then the id, so that paging is stable. */
  public enum Order {
    RELEVANCE,
    DATE,
    TITLE
  }

  /** The first page of the whole catalogue, the oldest record first. */
  public static SearchRequest everything() {
    return new SearchRequest("", Map.of(), null, null, null, null, Order.DATE, 1, USUAL_SIZE);
  }

  public static SearchRequest within(Facet facet, String value) {
    return new SearchRequest(
        "", Map.of(facet, List.of(value)), null, null, null, null, Order.DATE, 1, USUAL_SIZE);
  }
}
