package org.tabularium.catalogue.entry;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** Reads a citation's parts, and the pages that a record cites of it. It never guesses. */
public final class Citations {
  private static final int LONGEST_PARSED = 500;
  private static final Pattern BOOK =
      Pattern.compile("(\\p{L}[^\\d]*?) (\\d{4})\\. ([^.]+)\\. ([\\p{L} ,]+): ([^:\\d]+)");
  private static final Pattern AUTHOR_AND_YEAR =
      Pattern.compile("(\\p{L}[^\\d,]*, [^\\d]*?) (\\d{4})[a-z]?\\. .+");
  private static final Pattern ARTICLE =
      Pattern.compile(
          "[^\\d]+ \\d{4}[a-z]?\\. [\"“'‘]([^\"“”]+?)\\.?[\"”'’]\\.? (?!In\\b)(\\p{Lu}[\\p{L}"
              + " &'’-]+) (\\d{1,3}(?:\\(\\d{1,2}\\))?): ?(\\d+(?:[-–]\\d+)?)\\.?");
  private static final Pattern HOLDING = Pattern.compile("Box (\\w+), Object (\\w+), (.+)");

  private Citations() {}

  public static boolean isWebAddress(String text) {
    return text.matches("https?://[^\\s<>\"]{3,2000}");
  }

  public static String fingerprint(String citation) {
    return Sha256.of(Words.squeeze(citation).toLowerCase(Locale.ROOT));
  }

  /** A source that is not stored yet. Its id may already be another's. */
  public static Source parse(String citation) {
    var source = new Source();
    source.citation = citation;
    source.fingerprint = fingerprint(citation);

    String name = citation;
    String text = citation.length() > LONGEST_PARSED ? "" : citation;
    Matcher book = BOOK.matcher(text);
    Matcher holding = HOLDING.matcher(text);
    Matcher dated = AUTHOR_AND_YEAR.matcher(text);
    if (holding.matches()) {
      source.kind = "holding";
      source.box = holding.group(1);
      source.object = holding.group(2);
      source.collection = holding.group(3);
      name = source.collection + " box " + source.box + " object " + source.object;
    } else if (dated.matches()) {
      source.author = dated.group(1);
      source.year = Integer.valueOf(dated.group(2));
      Matcher article = ARTICLE.matcher(text);
      if (article.matches()) {
        source.kind = "article";
        source.title = article.group(1);
        source.container = article.group(2);
        source.volume = article.group(3);
        source.pages = article.group(4);
      } else if (book.matches()) {
        source.kind = "book";
        source.title = book.group(3);
        source.city = book.group(4);
        source.publisher = book.group(5);
        name = source.shortName() + " " + source.title;
      }
    }
    source.id = Identifiers.slugOrHash(name);
    return source;
  }

  /** From a source's parts, in the pattern of the citations that the archive began with. */
  public static String compose(Source source) {
    return Stream.of(
            Words.joined(" ", source.author, source.year),
            Words.joined("", source.title),
            Words.joined(": ", Words.joined(" ", source.container, source.volume), source.pages),
            source.kind.equals("fieldwork") && source.author != null ? "Unpublished fieldwork" : "",
            Words.joined(": ", source.city, source.publisher),
            Words.joined("", source.collection),
            source.box == null ? "" : "Box " + source.box,
            source.object == null ? "" : "Object " + source.object)
        .filter(part -> !part.isEmpty())
        .map(part -> part.endsWith(".") ? part : part + ".")
        .collect(joining(" "));
  }

  /** The pages in a short reference such as "Hodson 1911: 62-63", exactly as they are typed. */
  public static @Nullable String pages(Source source, String content) {
    if (source.year == null || !content.contains(source.year + ":")) {
      return null;
    }
    String page = "\\d{1,5}(?:[-–]\\d{1,5})?(?!\\w)";
    Pattern reference =
        Pattern.compile(
            "(?<!\\p{L})"
                + Pattern.quote(source.shortName())
                + ":\\s*("
                + page
                + "(?:, "
                + page
                + "){0,20})");
    String pages =
        reference
            .matcher(Words.squeeze(content))
            .results()
            .map(found -> found.group(1))
            .distinct()
            .collect(joining(", "));
    return pages.isEmpty() ? null : pages;
  }
}
