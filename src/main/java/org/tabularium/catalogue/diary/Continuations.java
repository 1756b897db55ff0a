package org.tabularium.catalogue.diary;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A diarist's "(cont. on 2/11)" and "(cont. from 2/12)". */
public final class Continuations {
  private static final String DAY =
      "\\s*(\\d{1,2})\\s*/\\s*(\\d{1,2})(?:/(?:\\d\\d)?(\\d\\d))?\\.?\\s*\\)";
  private static final String WORD = "(?i)\\(\\s*cont(?:inued|['’]?d)?\\.?\\s*";
  private static final Pattern ON = Pattern.compile(WORD + "(?:on|to)" + DAY);
  private static final Pattern FROM = Pattern.compile(WORD + "(?:from|fr\\.?)" + DAY);

  /** A run of a page's text that is joined to one page at most at each end. */
  record Section(String text, @Nullable String from, @Nullable String on) {}

  private Continuations() {}

  public static List<String> on(String text) {
    return ON.matcher(text).results().map(Continuations::day).distinct().toList();
  }

  public static List<String> from(String text) {
    return FROM.matcher(text).results().map(Continuations::day).distinct().toList();
  }

  static String withoutMarks(String text) {
    return ON.matcher(FROM.matcher(text).replaceAll("")).replaceAll("").strip();
  }

  /** A section begins at each "from", and ends with each "on". */
  static List<Section> sections(String text) {
    int[] cuts =
        Stream.of(
                Stream.of(0, text.length()),
                FROM.matcher(text).results().map(MatchResult::start),
                ON.matcher(text).results().map(MatchResult::end))
            .flatMap(offsets -> offsets)
            .mapToInt(offset -> offset)
            .sorted()
            .distinct()
            .toArray();
    return IntStream.range(1, cuts.length)
        .mapToObj(i -> text.substring(cuts[i - 1], cuts[i]).strip())
        .filter(part -> !part.isEmpty())
        .map(
            part ->
                new Section(
                    part,
                    from(part).stream().findFirst().orElse(null),
                    on(part).stream().findFirst().orElse(null)))
        .toList();
  }

  private static String day(MatchResult found) {
    return Integer.parseInt(found.group(1))
        + "/"
        + Integer.parseInt(found.group(2))
        + (found.group(3) == null ? "" : "/" + found.group(3));
  }
}
