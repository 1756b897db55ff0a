package org.tabularium.catalogue.entry;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.catalogue.reference.ReferenceParser;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** Makes a source of a citation, and a citation of a source. */
public final class Citations {
  private static final int LONGEST_SHORT_ID = 500;

  /** A citation of just this shape gives a shorter id. Links rest on ids, so it must not change. */
  private static final Pattern PLAIN_BOOK =
      Pattern.compile("(\\p{L}[^\\d,]*), [^\\d]*? (\\d{4})\\. ([^.]+)\\. [\\p{L} ,]+: [^:\\d]+");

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
    String text = citation.length() > LONGEST_SHORT_ID ? "" : citation;
    Matcher book = PLAIN_BOOK.matcher(text);
    Matcher holding = HOLDING.matcher(text);
    if (holding.matches()) {
      source.kind = "holding";
      source.box = holding.group(1);
      source.object = holding.group(2);
      source.collection = holding.group(3);
      name = source.collection + " box " + source.box + " object " + source.object;
    } else {
      EntryColumns.setParts(source, ReferenceParser.parse(citation));
      source.url = source.url != null && isWebAddress(source.url) ? source.url : null;
      name =
          book.matches() ? book.group(1).strip() + " " + book.group(2) + " " + book.group(3) : name;
    }
    source.id = Identifiers.slugOrHash(name);
    return source;
  }

  /** From a source's parts, in the pattern of the citations that the archive began with. */
  public static String compose(Source source) {
    return Stream.of(
            Words.joined(
                " ",
                source.author == null && source.editor != null
                    ? source.editor + " (ed.)"
                    : source.author,
                source.years()),
            Words.joined("", source.title),
            source.author != null && source.editor != null ? "Edited by " + source.editor : "",
            source.translator == null ? "" : "Translated by " + source.translator,
            Words.joined("", source.genre),
            Words.joined(": ", Words.joined(" ", source.container, source.volume), source.pages),
            Words.joined("", source.edition),
            Words.joined("", source.series),
            source.kind.equals("fieldwork") && source.author != null ? "Unpublished fieldwork" : "",
            Words.joined(": ", source.city, source.publisher),
            Words.joined("", source.collection),
            source.box == null ? "" : "Box " + source.box,
            source.object == null ? "" : "Object " + source.object)
        .filter(part -> !part.isEmpty())
        .map(part -> part.endsWith(".") ? part : part + ".")
        .collect(joining(" "));
  }
}
