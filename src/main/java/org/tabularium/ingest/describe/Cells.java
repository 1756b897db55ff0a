package org.tabularium.ingest.describe;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.tabularium.catalogue.entry.Citations;
import org.tabularium.ingest.read.Html;
import org.tabularium.ingest.read.Limits;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.Words;

/** Takes out of a value what a database or a web editor left in it. */
public final class Cells {
  /** What programs write for no value. */
  private static final Set<String> NULLS =
      Set.of(
          "NULL", "null", "(null)", "\\N", "NaN", "nan", "NaT", "<NA>", "#N/A", "#VALUE!", "#REF!",
          "#DIV/0!", "#NAME?", "[]");

  /**
   * As a name, a place or a source these are nothing. Under another header, they may be an answer.
   */
  private static final Set<String> NOBODY =
      Set.of("None", "NA", "N/A", "n/a", "N.A.", "undefined", "-", "--");

  private static final Set<Role> NAMING =
      EnumSet.of(
          Role.CREATOR,
          Role.COMPILER,
          Role.SOURCE,
          Role.PAGES,
          Role.GAME,
          Role.TYPE,
          Role.PLACE,
          Role.TOWN,
          Role.REGION,
          Role.COUNTRY,
          Role.COORDINATES,
          Role.LATITUDE,
          Role.LONGITUDE,
          Role.DATE_FROM,
          Role.DATE_TO,
          Role.CONFIDENCE,
          Role.UNCERTAINTY);

  private static final String BLOCK =
      "p|br|div|ul|ol|li|h[1-6]|blockquote|table|tbody|thead|tr|td|th|hr";
  private static final String TAG =
      "(?:" + BLOCK + "|a|b|i|u|em|strong|span|font|sup|sub|small|cite|img|emph|lb)";

  /** An editor's "fil<i>us" has no end tag, and is no HTML. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)^\\s*<p>|<lb ?/>|</" + TAG + " ?>|<br ?/?>|<" + TAG + "\\s+[\\w-]+ ?=[^<>]*>");

  private static final Pattern HAS_BLOCKS = Pattern.compile("(?i)</?(?:" + BLOCK + ")\\b");
  private static final Pattern NO_TAG = Pattern.compile("(?i)<(?!/?" + TAG + "(?:\\s[^<>]*)?/?>)");
  private static final Pattern ENTITY =
      Pattern.compile("&(?:amp;)?(?:[A-Za-z][A-Za-z0-9]{1,30}|#\\d{1,7}|#[xX]\\p{XDigit}{1,6});");

  private Cells() {}

  public static List<Property> cleaned(List<Property> properties) {
    return properties.stream().map(Cells::cleaned).toList();
  }

  public static String text(String value) {
    return cleaned(new Property("", null, value)).value();
  }

  private static Property cleaned(Property property) {
    String value = property.value();
    String bare = value.strip();
    if (NULLS.contains(bare) || (NAMING.contains(property.role()) && NOBODY.contains(bare))) {
      return property.with("", null);
    }
    if (property.role() == Role.ID) {
      return property;
    }
    if (value.contains("::")) {
      // DSpace follows a name with its authority's key and confidence.
      value = value.replaceAll("::[^:|\\s]+::-?\\d+(?=\\||$)", "");
    }
    if (value.indexOf('|') >= 0) {
      // AtoM keeps a place in a list with NULL, and DSpace parts values with two bars.
      value = value.replaceAll("^(?:NULL\\|)+|\\|NULL(?=\\||$)", "").replaceAll("^NULL$", "");
      value =
          NAMING.contains(property.role()) || property.role() == Role.DATE
              ? value.replace("||", property.role() == Role.SOURCE ? " | " : "; ")
              : value;
    }
    if (value.indexOf('<') >= 0 && MARKUP.matcher(value).find()) {
      return fromHtml(property, value);
    }
    return property.with(
        value.indexOf('&') < 0
            ? value
            : ENTITY
                .matcher(value)
                .replaceAll(found -> Matcher.quoteReplacement(decoded(found.group()))),
        null);
  }

  /** A source's one link becomes its address. Any other stays in the text, after its words. */
  private static Property fromHtml(Property property, String value) {
    String html = NO_TAG.matcher(value).replaceAll("&lt;");
    Element body =
        Parser.htmlParser()
            .setMaxDepth(Limits.NESTING)
            .parseInput(HAS_BLOCKS.matcher(value).find() ? html : html.replace("\n", "<br>"), "")
            .body();
    body.select("lb").before("<br>").unwrap();
    body.select("emph").unwrap();
    body.select("sup").stream()
        .filter(raised -> raised.text().matches("\\d+"))
        .forEach(
            raised ->
                raised.text(StringUtils.replaceChars(raised.text(), "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")));
    List<Element> links =
        body.select("a[href]").stream()
            .filter(link -> Citations.isWebAddress(link.attr("href")))
            .toList();
    if (property.role() == Role.SOURCE && links.size() == 1) {
      String text = Html.text(body);
      return property.with(
          text.isEmpty() ? links.get(0).attr("href") : text, links.get(0).attr("href"));
    }
    if (property.role() == null
        || !(NAMING.contains(property.role()) || property.role() == Role.TITLE)
        || property.role() == Role.SOURCE) {
      links.stream()
          .filter(link -> !link.text().equals(link.attr("href")))
          .forEach(link -> link.appendText(" (" + link.attr("href") + ")"));
    }
    return property.with(Html.text(body), null);
  }

  private static String decoded(String entity) {
    String text =
        Parser.unescapeEntities(
            entity.length() > "&amp;".length() ? entity.replace("&amp;", "&") : entity, true);
    return Limits.isStorable(text) ? Words.tidy(text) : entity;
  }
}
