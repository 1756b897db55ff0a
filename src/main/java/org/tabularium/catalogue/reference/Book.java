package org.tabularium.catalogue.reference;

import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A book's title, and what follows it in a citation. Each part is taken off the end in turn. */
final class Book {
  /**
   * A last word may be a place or a subtitle. With no publisher after it, only these are places.
   */
  private static final Set<String> CITIES =
      Set.of(
          ("Amsterdam,Athens,Beijing,Berlin,Boston,Brussels,Cairo,Calcutta,Cambridge,Chicago,Copenhagen,"
               + "Dublin,Edinburgh,Florence,Hildesheim,Istanbul,Leiden,Leipzig,Lisbon,London,Madrid,Mainz,Milan,Moscow,Munich,Naples,New"
               + " York,Oxford,Paris,Rome,Sevilla,Seville,"
               + "Stockholm,Stuttgart,Tokyo,Turin,Venice,Vienna,Washington,Wiesbaden")
              .split(",", -1));

  private static final String AFTER_STOP = "(?:(?<=\\p{L}{2}|[\\d)IVX])[.?!]['\"’”]? ?|(?<=\\.) )";
  private static final String PLACE_WORD = "\\p{Lu}[\\p{L}\\p{M}'’-]+";
  private static final String PLACE =
      "(?:St\\. )?"
          + PLACE_WORD
          + "(?:,? (?:(?:a[mn]d?|im|de|la|upon|on) )?"
          + PLACE_WORD
          + "){0,3}";
  private static final Pattern IMPRINT =
      Pattern.compile(
          AFTER_STOP
              + "("
              + PLACE
              + "): ?(\\p{L}(?:(?!\\p{Ll}{5}\\. )[^:\\d]){1,90}?)(?:, (\\d{4}))?[.,]?$");
  private static final Pattern CITY =
      Pattern.compile(AFTER_STOP + "(" + PLACE + ")(?:, (\\d{4}))?\\.?$");
  private static final Pattern SERIES =
      Pattern.compile(
          "\\. ((?:[^.]*\\b(?:Publications?|Series|Monographs?|Studies in|Reports of|Annual"
              + " of|Mémoires publiée?s|Bibliothèque|Études|Testament|Excavations Saqqara)\\b[^.]*"
              + " |\\p{Lu}{2,4} )(?:\\d{1,3}(?:[.:]\\d)?|[IVXL/]{2,12})|[^.]*Classical Library(?:"
              + " \\d+)?)\\.?$");
  private static final Pattern TRANSLATOR =
      Pattern.compile(
          "\\. \\(?(?:[Tt]rans\\.|Translated)(?: by)? ((?:"
              + Names.INITIALS
              + " )?"
              + Names.FAMILY
              + ")(?:\\. \\(?(\\d{4})\\)?)?\\.?$");
  private static final Pattern EDITION =
      Pattern.compile(
          "\\. ((?:\\d{1,2}(?:st|nd|rd|th)|Second|Third|Fourth|Revised) ed(?:ition|n?\\.?)(?:,"
              + " revised|\\. Revised by .{3,40}?)?)\\.?$");
  private static final Pattern VOLUME =
      Pattern.compile("[.,] (?:Vol\\.?|Volume|Tome|Band) (\\d{1,3}|[IVXL]{1,7})\\.?$");

  String title;
  @Nullable String city;
  @Nullable String publisher;
  @Nullable Integer year;
  private @Nullable String series;
  private @Nullable String translator;
  private @Nullable String edition;
  private @Nullable String volume;

  private Book(String text) {
    this.title = text;
  }

  static Book read(String text) {
    var book = new Book(text);
    book.takeImprint();
    book.take(SERIES, part -> book.series = part.group(1));
    book.take(
        TRANSLATOR,
        part -> {
          book.translator = part.group(1);
          book.date(part.group(2));
        });
    book.take(EDITION, part -> book.edition = part.group(1));
    book.take(VOLUME, part -> book.volume = part.group(1));
    book.title =
        Parts.title(book.title).replaceFirst("^([^'\"‘“]*(?:\\p{L}'\\p{L}[^']*)*)'$", "$1");
    return book;
  }

  /** A year that stands before the title is not replaced: it is the one that readers cite. */
  void copyTo(Reference found) {
    found.city = city;
    found.publisher = publisher;
    found.series = series;
    found.edition = edition;
    found.volume = volume;
    found.translator = translator == null ? found.translator : translator;
    found.year = found.year == null ? year : found.year;
  }

  private void takeImprint() {
    take(
        IMPRINT,
        part -> {
          city = part.group(1);
          publisher =
              Parts.withoutStop(
                  title.substring(part.start(2), part.group(3) == null ? part.end() : part.end(2)));
          date(part.group(3));
        });
    if (publisher != null && CITIES.contains(publisher) && !CITIES.contains(String.valueOf(city))) {
      String typedFirst = city;
      city = publisher;
      publisher = typedFirst;
    }
    Matcher alone = CITY.matcher(title);
    if (city == null
        && alone.find()
        && CITIES.containsAll(Set.of(alone.group(1).split(" and ", 2)))) {
      take(
          CITY,
          part -> {
            city = part.group(1);
            date(part.group(2));
          });
    }
  }

  private void date(@Nullable String digits) {
    year = digits == null ? year : Integer.valueOf(digits);
  }

  private void take(Pattern ending, Consumer<Matcher> keep) {
    Matcher part = ending.matcher(title);
    if (part.find()) {
      keep.accept(part);
      title = title.substring(0, part.start()) + (part.group().startsWith("?") ? "?" : "");
    }
  }
}
