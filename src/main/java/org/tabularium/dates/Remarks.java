package org.tabularium.dates;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes "circa", question marks and bracketed remarks out of a date, and says what they meant. */
final class Remarks {
  private static final String CIRCA =
      "(?:circa|approx(?:imately)?|about|around|probably|possibly|ca|c)\\.?";
  private static final Pattern BRACKETED = Pattern.compile(" ?\\(([^()]*)\\)");
  private static final Pattern DOUBT =
      Pattern.compile(
          "(?<=^|[-/] ?| to )"
              + CIRCA
              + " ?(?=\\d|-\\d|[a-z]{2,}[ .]|a\\.d)|(?<=\\d) (?:circa|approx\\.?|ca\\.?)$| ?[?~%]");
  private static final Pattern ONLY_DOUBT = Pattern.compile(CIRCA + "|uncertain|");
  private static final Pattern PART_OF_THE_DATE =
      Pattern.compile("early|mid|middle|late|\\w+ (?:half|quarter)|before|after");
  private static final Pattern ERA = Pattern.compile("b\\.?c\\.?(?:e\\.?)?|a\\.?d\\.?|c\\.?e\\.?");
  private static final Pattern LIMIT = Pattern.compile("(before|after) (\\d{3,4})");

  /** Words that may change what the figures mean, such as the name of a calendar. */
  private static final Pattern TELLING =
      Pattern.compile(
          "\\d|\\b(?:not|or|before|after|until|since|later|earlier|ago|old|years?|era|calendar|reign|dynasty"
              + "|style|anno|a\\.?h|b\\.?p|b\\.?e|bce?|hijri|hijra|hegira|islamic|hebrew|buddhist|saka|samvat"
              + "|false|wrong|erroneous|spurious|sic)\\b");

  private static final Pattern NOISE =
      Pattern.compile(
          "[\\[\\]]|\\b(?:mon|tues|wednes|thurs|fri|satur|sun)day,? |^the |^in |(?<=\\d)[t"
              + " ]\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?:"
              + " ?[ap]m|z|[-+]\\d\\d:\\d\\d)?|(?<=\\d),(?=\\d{3}(?:[-"
              + " \\d,]*b\\.?c))|(?<=\\d{3})\\.0?$");

  boolean approximate;
  @Nullable Integer notBefore;
  @Nullable Integer notAfter;
  final List<String> notes = new ArrayList<>();

  /** The date alone, in lower case. */
  String strip(String typed) {
    String text =
        BRACKETED
            .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC).replaceAll("[‐-―−]", "-"))
            .replaceAll(found -> Matcher.quoteReplacement(replacement(found.group(1).strip())))
            .toLowerCase(Locale.ROOT);
    String plain =
        NOISE.matcher(text).replaceAll("").replace("mid-", "mid ").replace("mid late", "mid-late");
    String certain = DOUBT.matcher(plain).replaceAll("");
    approximate |= !certain.equals(plain);
    return certain.strip();
  }

  private String replacement(String remark) {
    approximate |= remark.contains("?");
    String words =
        remark
            .replace("?", "")
            .strip()
            .toLowerCase(Locale.ROOT)
            .replace("terminus ante quem", "before")
            .replace("terminus post quem", "after");
    Matcher limit = LIMIT.matcher(words);
    if (PART_OF_THE_DATE.matcher(words).matches()) {
      return " (" + words + ")";
    } else if (ERA.matcher(words).matches()) {
      return " " + words;
    } else if (ONLY_DOUBT.matcher(words).matches()) {
      approximate = true;
    } else if (limit.matches() && limit.group(1).equals("before")) {
      notAfter = Integer.valueOf(limit.group(2));
    } else if (limit.matches()) {
      notBefore = Integer.valueOf(limit.group(2));
    } else if (TELLING.matcher(words).find() || remark.matches("(?:\\p{Lu}\\S* ?){1,3}")) {
      throw new Unreadable("has a remark that may change its meaning");
    } else {
      notes.add("has words in brackets that are not interpreted");
    }
    return "";
  }
}
