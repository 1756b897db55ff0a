package org.tabularium.exchange;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tabularium.selfplay.Length;
import org.tabularium.selfplay.Share;

/** A table of self-play's figures as CSV, put together column by column. */
final class ResultsSheet<T> {
  private final Map<String, Function<T, @Nullable Object>> columns = new LinkedHashMap<>();

  void put(String name, Function<T, @Nullable Object> column) {
    columns.put(name, column);
  }

  void share(String name, Function<T, Share> share) {
    put(name, share.andThen(Share::count));
    put(name + "_share", share.andThen(Share::share));
    put(name + "_low", share.andThen(Share::low));
    put(name + "_high", share.andThen(Share::high));
  }

  void length(Function<T, Length> length) {
    put("turns_mean", length.andThen(Length::mean));
    put("turns_deviation", length.andThen(Length::deviation));
    put("turns_10th_percentile", length.andThen(Length::low));
    put("turns_median", length.andThen(Length::median));
    put("turns_90th_percentile", length.andThen(Length::high));
  }

  String write(List<T> rows) {
    var sheet = new StringBuilder(Csv.header(columns.keySet()));
    for (T row : rows) {
      sheet.append(Csv.row(columns.values().stream().map(column -> cell(column.apply(row)))));
    }
    return sheet.toString();
  }

  private static String cell(@Nullable Object value) {
    return value instanceof Double number
        ? BigDecimal.valueOf(number).toPlainString()
        : Objects.toString(value, "");
  }
}
