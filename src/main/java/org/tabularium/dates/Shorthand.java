package org.tabularium.dates;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells out the ways in which cataloguers and EDTF shorten a date. The text is in lower case. */
final class Shorthand {
  private record Rule(Pattern pattern, String spelledOut) {
    Rule(String pattern, String spelledOut) {
      this(Pattern.compile(pattern), spelledOut);
    }
  }

  private static final String ISO = "\\d{4}(?:-\\d\\d){0,2}";

  private static final List<Rule> RULES =
      List.of(
          new Rule(
              Periods.DAY + " ?- ?" + Periods.DAY + " " + Periods.MONTH + ",? (\\d{4})",
              "$1 $3 $4 - $2 $3 $4"),
          new Rule(
              Periods.MONTH + " " + Periods.DAY + " ?- ?" + Periods.DAY + ",? (\\d{4})",
              "$2 $1 $4 - $3 $1 $4"),
          new Rule(
              "((?:\\d{1,2} )?"
                  + Periods.MONTH
                  + ") ?[-/] ?((?:\\d{1,2} )?"
                  + Periods.MONTH
                  + "),? (\\d{4})",
              "$1 $5 - $3 $5"),
          new Rule("(early|mid) ?(?:-|to|/) ?(mid|late) (.+)", "$1 $3 - $2 $3"),
          new Rule("(?:between|from) (.+) (?:and|to|-) (.+)", "$1 - $2"),
          new Rule("(\\d\\d)(\\d0)['’]?s? ?(?:[-/]|to) ?['’]?(\\d0)['’]?s", "$1$2 - $1$3s"),
          new Rule("b\\.? ?c\\.?(?:e\\.?)? ?(\\d+ ?- ?\\d+)", "$1 bc"),
          new Rule("(\\d{4}-\\d\\d)-(\\d\\d)/(\\d\\d)", "$1-$2 - $1-$3"),
          new Rule("(\\d{4})-(\\d\\d-\\d\\d)/(\\d\\d-\\d\\d)", "$1-$2 - $1-$3"),
          new Rule("(\\d{4})-(0\\d|1[012])/(0\\d|1[012])", "$1-$2 - $1-$3"),
          new Rule(
              "(\\d{4}),? " + Periods.MONTH + " " + Periods.DAY + " ?- ?" + Periods.DAY,
              "$3 $2 $1 - $4 $2 $1"),
          new Rule("(\\d{4}),? " + Periods.MONTH + " ?- ?" + Periods.MONTH, "$2 $1 - $3 $1"),
          new Rule("decade (\\d{3}0)|(\\d{3}0) decade", "$1$2s"),
          // EDTF's unspecified digits, open ends, and sets.
          new Rule("(\\d[\\dxu]{2}[xu])(?:-[\\dxu]{2}){1,2}", "$1"),
          new Rule("(\\d{4})-\\d?[xu]+(?:-[\\dxu]{2})?", "$1"),
          new Rule("(\\d{4}-\\d\\d)-\\d?[xu]+", "$1"),
          new Rule("(?:\\.\\.|(?:unknown|open)?/)(-?\\d[^/,]*)", "../$1"),
          new Rule("(-?\\d[^/,]*?)(?:\\.\\.|/(?:unknown|open)?)", "$1/.."),
          new Rule("\\{?(" + ISO + ")(?:(?:, ?|\\.\\.)(" + ISO + "))+}?", "$1 - $2"));

  private Shorthand() {}

  static String spelledOut(String text) {
    for (Rule rule : RULES) {
      Matcher found = rule.pattern.matcher(text);
      if (found.matches()) {
        return found.replaceFirst(rule.spelledOut);
      }
    }
    return text;
  }
}
