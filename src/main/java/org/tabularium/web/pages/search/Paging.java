package org.tabularium.web.pages.search;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.SearchRequest;
import org.tabularium.text.Parameters;

/** Where a page stands among those of a list. */
public record Paging(int page, int pages, @Nullable String previous, @Nullable String next) {
  public static Paging of(SearchRequest request, int total, Parameters parameters, String path) {
    return of(request.page(), request.size(), total, parameters, path);
  }

  public static Paging of(int page, int size, int total, Parameters parameters, String path) {
    int pages = size == 0 ? 1 : Math.max(1, (total + size - 1) / size);
    IntFunction<String> link = other -> parameters.with("page", String.valueOf(other)).link(path);
    return new Paging(
        page,
        pages,
        page > 1 ? link.apply(Math.min(page - 1, pages)) : null,
        page < pages ? link.apply(page + 1) : null);
  }
}
