package org.tabularium.geography;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabularium.text.Words;

/** Rewrites the ways in which programs and catalogues write points as "latitude, longitude". */
final class Notations {
  private static final String NUMBER = "([-+]?\\d{1,3}(?:\\.\\d{1,20})?(?![\\d.]))";
  private static final String HEIGHT = "(?:,? ?-?\\d+(?:\\.\\d+)?)?";
  private static final Pattern EXPONENT =
      Pattern.compile("(?<![\\d.NS]|[NS] )\\d\\.\\d{1,20}[eE][-+]?\\d{1,2}(?![\\d.°]|\\s*[NS])");

  /** WKT and GeoJSON put the longitude first. */
  private static final Pattern GEOMETRY =
      Pattern.compile(
          "(?i)(?:SRID=4326; ?)?(?:MULTI)?POINT ?Z? ?(\\([-+\\d. ,()]*\\))|\\{ ?\"type\" ?:"
              + " ?\"Point\", ?\"coordinates\" ?: ?(\\[[-+\\d. ,]*]) ?}");

  private static final Pattern LONGITUDE_FIRST =
      Pattern.compile(
          "(?<=[(\\[,]) ?"
              + NUMBER
              + ",? ?(?<=[ ,])"
              + NUMBER
              + "(?:(?: |,(?=[^,]*]))"
              + HEIGHT
              + ")?");

  private static final String SEXAGESIMAL = "(\\d{1,3})[ :](\\d{1,2})[ :](\\d{1,2}(?:\\.\\d+)?) ?";
  private static final String ANGLE = "([\\d.°º'′\"″ ]*[\\d°º'′\"″])";
  private static final String LATITUDE = "(?:lat(?:itude)?|north) ?[:=]? ?" + NUMBER;
  private static final String LONGITUDE = "(?:lon(?:g|gitude)?|lng|east) ?[:=]? ?" + NUMBER;

  private static final Map<Pattern, String> RULES =
      Map.of(
          Pattern.compile("(?i)geo:" + NUMBER + "," + NUMBER + "(?:,[-\\d.]+)?(?:;u=[\\d.]+)?"),
              "$1, $2",
          Pattern.compile("\\( ?" + NUMBER + ", ?" + NUMBER + " ?\\)"), "$1, $2",
          Pattern.compile("(?i)" + LATITUDE + "[,;]? ?" + LONGITUDE + ";?"), "$1, $2",
          Pattern.compile("(?i)" + LONGITUDE + "[,;]? ?" + LATITUDE + ";?"), "$2, $1",
          Pattern.compile("([NSEW]) ?" + ANGLE + "[,/]? ?([NSEW]) ?" + ANGLE), "$2$1 $4$3",
          Pattern.compile(SEXAGESIMAL + "([NS]),? ?" + SEXAGESIMAL + "([EW])"),
              "$1°$2'$3\"$4 $5°$6'$7\"$8");

  private Notations() {}

  /** Any other text comes back as it is. */
  static String plain(String typed) {
    if (typed.chars().noneMatch(c -> Character.isLetter(c) || c == '(')
        || typed.chars().noneMatch(Character::isDigit)) {
      return typed;
    }
    String text =
        EXPONENT.matcher(typed).replaceAll(found -> new BigDecimal(found.group()).toPlainString());
    String line = Words.squeeze(text);
    Matcher geometry = GEOMETRY.matcher(line);
    if (geometry.matches()) {
      return LONGITUDE_FIRST
          .matcher(
              requireNonNullElse(geometry.group(1), "") + requireNonNullElse(geometry.group(2), ""))
          .results()
          .map(point -> point.group(2) + ", " + point.group(1))
          .collect(joining("; "));
    }
    for (var rule : RULES.entrySet()) {
      Matcher found = rule.getKey().matcher(line);
      if (found.matches()) {
        return found.replaceFirst(rule.getValue());
      }
    }
    return text;
  }
}
