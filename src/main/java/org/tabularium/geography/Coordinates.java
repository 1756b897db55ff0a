package org.tabularium.geography;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Words;

/** Reads latitudes and longitudes, as decimals or as degrees, minutes and seconds. */
public final class Coordinates {
  private static final int LONGEST = 20_000;
  private static final double MILLIONTHS = 1e6;
  private static final String NUMBER = "(\\d{1,3}(?:\\.\\d{0,20})?)";

  /** Groups: sign, degrees, minutes, seconds, and the side of the globe. */
  private static final String ANGLE =
      "([-+]?)" + NUMBER + "(?:°(?:" + NUMBER + "'(?:" + NUMBER + "\")?)?)?([NSEW]?)";

  private static final Pattern PAIR = Pattern.compile(ANGLE + "(?:[,/]|(?<=[NSEW°'\"]))" + ANGLE);

  /** "29,98; 31,13" is one point, and not two. */
  private static final Pattern DECIMAL_COMMAS =
      Pattern.compile("^([-+]?\\d+),(\\d+)(?: ?[;|/] ?|,? )([-+]?\\d+),(\\d+)$");

  private Coordinates() {}

  /** The points of a text, which are set apart by semicolons. Empty if any cannot be read. */
  public static List<Point> read(String text) {
    // "29,97" is one number.
    if (text.length() > LONGEST || text.matches("-?\\d+,\\d+")) {
      return List.of();
    }
    List<Point> points = new ArrayList<>();
    String pointed = DECIMAL_COMMAS.matcher(Notations.plain(text)).replaceFirst("$1.$2, $3.$4");
    for (String pair : pointed.split("[;|\\n]", -1)) {
      if (!pair.isBlank()) {
        Optional<Point> point = point(pair);
        if (point.isEmpty()) {
          return List.of();
        }
        points.add(point.get());
      }
    }
    return points.stream().distinct().toList();
  }

  private static Optional<Point> point(String typed) {
    Matcher pair =
        PAIR.matcher(
            Normalizer.normalize(Words.squeeze(typed).replace('º', '°'), Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replace('−', '-')
                .replace('–', '-')
                .replaceAll("[′’‘]", "'")
                .replaceAll("[″”“]|''", "\"")
                .replaceFirst("^([-+]?\\d+\\.\\d+) (?=[-+]?\\d+\\.\\d+$)", "$1,")
                .replaceAll("(?<!\\d) | (?!\\d)", ""));
    if (!pair.matches()) {
      return Optional.empty();
    }
    String sides = pair.group(5) + pair.group(10);
    boolean longitudeFirst = sides.matches("[EW][NS]");
    if (!longitudeFirst && !sides.matches("|[NS][EW]")) {
      return Optional.empty();
    }
    double latitude = degrees(pair, longitudeFirst ? 6 : 1);
    double longitude = degrees(pair, longitudeFirst ? 1 : 6);
    // Catalogues write 0, 0 where they have no position.
    boolean real =
        Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude != 0 || longitude != 0);
    return real ? Optional.of(new Point(latitude, longitude)) : Optional.empty();
  }

  /** Not a number where the parts contradict each other or overflow. */
  private static double degrees(Matcher pair, int sign) {
    double minutes = number(pair.group(sign + 2));
    double seconds = number(pair.group(sign + 3));
    boolean minus = pair.group(sign).equals("-");
    String side = pair.group(sign + 4);
    if (minutes >= 60 || seconds > 60 || (minus && !side.isEmpty())) {
      return Double.NaN;
    }
    double size = number(pair.group(sign + 1)) + minutes / 60 + seconds / 3600;
    boolean negative = minus || side.equals("S") || side.equals("W");
    return Math.round((negative ? -size : size) * MILLIONTHS) / MILLIONTHS;
  }

  private static double number(@Nullable String digits) {
    return digits == null ? 0 : Double.parseDouble(digits);
  }
}
