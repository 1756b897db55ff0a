package org.tabularium.search;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.search.index.Facet;
import org.tabularium.text.Parameters;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Reads the parameters that {@code /search} and {@code /api/v1/evidence} share. */
@ApplicationScoped
public class SearchRequests {
  private static final int FARTHEST_YEAR = 99_999;
  public static final int MOST_VALUES = 200;

  @Inject Search search;

  public SearchRequest read(Parameters parameters) {
    Map<Facet, List<String>> filters = new EnumMap<>(Facet.class);
    for (Facet facet : Facet.values()) {
      List<String> values = parameters.all(facet.parameter);
      if (values.size() > MOST_VALUES) {
        throw new Refusal(
            "The parameter " + facet.parameter + " may have at most " + MOST_VALUES + " values.");
      }
      if (!values.isEmpty()) {
        filters.put(
            facet,
            values.stream()
                .map(
                    value ->
                        value.startsWith("-")
                            ? "-" + value(facet, value.substring(1))
                            : value(facet, value))
                .distinct()
                .toList());
      }
    }
    Integer from = year(parameters, "from");
    Integer to = year(parameters, "to");
    if (from != null && to != null && from > to) {
      throw new Refusal(
          "The parameter from ("
              + from
              + ") is later than to ("
              + to
              + "). Years BCE are negative.");
    }
    return new SearchRequest(
        requireNonNullElse(parameters.one("q"), ""),
        filters,
        from,
        to,
        Optional.ofNullable(parameters.one("area")).map(Area::parse).orElse(null),
        parameters.choice("sort", SearchRequest.Order.RELEVANCE),
        page(parameters),
        requireNonNullElse(
            parameters.integer("size", 0, SearchRequest.LARGEST_SIZE), SearchRequest.USUAL_SIZE));
  }

  /**
   * From a search's address, or from words such as "region=india". A misspelt name would widen the
   * search, so it is refused.
   */
  public static Parameters typed(List<String> words) {
    List<String> known =
        Stream.concat(
                Stream.of(Facet.values()).map(facet -> facet.parameter),
                Stream.of(
                    "q", "from", "to", "area", "sort", "page", "size", "view", "periods", "more"))
            .toList();
    Map<String, List<String>> given = new HashMap<>();
    for (String word : words) {
      if (word.matches("(?:https?://[^/]+)?/search(?:\\?.*)?")) {
        given.putAll(new io.netty.handler.codec.http.QueryStringDecoder(word).parameters());
        continue;
      }
      String[] sides = word.split("=", 2);
      if (sides.length < 2 || !known.contains(sides[0])) {
        throw new Refusal(
            "A search is NAME=VALUE, such as q=tiger: " + Words.unknown("name", sides[0], known));
      }
      given.computeIfAbsent(sides[0], unseen -> new ArrayList<>()).add(sides[1]);
    }
    return new Parameters(given);
  }

  public static @Nullable Integer year(Parameters parameters, String name) {
    return parameters.integer(name, -FARTHEST_YEAR, FARTHEST_YEAR);
  }

  public static int page(Parameters parameters) {
    return requireNonNullElse(parameters.integer("page", 1, 999_999), 1);
  }

  private String value(Facet facet, String typed) {
    var alone = new Parameters(Map.of(facet.parameter, List.of(typed)));
    return switch (facet) {
      case CONFIDENCE ->
          String.valueOf(requireNonNullElse(alone.integer(facet.parameter, 0, 100), 0));
      case PLAYABLE -> String.valueOf(alone.flag(facet.parameter));
      default -> search.valueOf(facet, typed);
    };
  }
}
