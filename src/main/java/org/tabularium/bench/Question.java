package org.tabularium.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.index.Facet;

/** One search, in terms that both the archive and the baseline can take. */
record Question(Kind kind, String words, Map<Facet, String> filters, @Nullable Integer toYear) {
  enum Kind {
    COMMON,
    RARE,
    PHRASE,
    FILTERED
  }

  String queryString() {
    var query = new StringBuilder("q=" + URLEncoder.encode(words, UTF_8));
    filters.forEach(
        (facet, value) -> query.append('&').append(facet.parameter).append('=').append(value));
    return toYear == null ? query.toString() : query + "&to=" + toYear;
  }
}
