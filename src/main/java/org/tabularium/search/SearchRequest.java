package org.tabularium.search;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.index.Facet;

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
    @Nullable Area area,
    Order order,
    int page,
    int size) {
  public static final int USUAL_SIZE = 20;
  public static final int LARGEST_SIZE = 200;

  /** Ties fall to the date and then the id, so that paging is stable. Undated records come last. */
  public enum Order {
    RELEVANCE,
    DATE,
    LATEST,
    TITLE
  }

  /** The whole catalogue's counts, with no hits. */
  public static SearchRequest everything() {
    return new SearchRequest("", Map.of(), null, null, null, Order.DATE, 1, 0);
  }

  public static SearchRequest within(Facet facet, String value) {
    return new SearchRequest(
        "", Map.of(facet, List.of(value)), null, null, null, Order.DATE, 1, USUAL_SIZE);
  }

  public SearchRequest paged(Order order, int page, int size) {
    return new SearchRequest(text, filters, fromYear, toYear, area, order, page, size);
  }

  public SearchRequest withText(String text) {
    return new SearchRequest(text, filters, fromYear, toYear, area, order, page, size);
  }
}
