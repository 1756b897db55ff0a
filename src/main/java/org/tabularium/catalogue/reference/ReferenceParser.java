package org.tabularium.catalogue.reference;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits a bibliography's entry: names and year from the left, and then the rest from the right, by
 * the first shape that fits. Where none does, it says so, since a wrong split is worse than none.
 */
public final class ReferenceParser {
  private static final int LONGEST = 700;
  private static final String PAGES = "\\d{1,5}(?: ?[-–] ?\\d{1,5})?";
  private static final String EDITED = "\\([Ee]ds?\\.?\\)|eds?\\b\\.?";
  private static final String ROLE =
      "(?:,? (?:(?<ed>" + EDITED + ")|(?<tr>\\(trans\\.?\\)|trans\\.)))?";

  private static final Pattern ONLINE =
      Pattern.compile("\\s*(https?:// ?\\S+?)\\.?(?:\\s+\\(defunct\\))?(?=\\s|$)");
  private static final Pattern ACCESSED =
      Pattern.compile("\\s*\\.?\\b[Aa]ccessed [\\w ,/]{6,20}\\.?$");
  private static final Pattern DATED =
      Pattern.compile(
          "(?<names>[^\\d\"“:]+?)"
              + ROLE
              + "[.,]? ?\\(?(?:(?<year>\\d{4})(?:[-–/](?<last>\\d{4}))?[a-z]?|n\\.d\\.)\\)?"
              + "(?<tr2> \\(trans\\.\\))?(?:[.:,] ?| )(?<rest>\\S.*)");
  private static final Pattern UNDATED =
      Pattern.compile(
          "(?<names>"
              + Names.FAMILY
              + "(?:, (?:"
              + Names.INITIALS
              + ")|, \\p{Lu}\\p{L}+(?: \\p{Lu}\\p{L}*)?\\.|\\.)) (?<rest>\\S.*)");
  private static final Pattern THESIS =
      Pattern.compile(
          "(?<title>.+?)[.,] (?<genre>(?:Maîtrise|Thèse)\\b[^.]*|(?:Unpublished"
              + " )?(?i:Ph\\.?D\\.?|M\\.?A\\.?|M\\.?Sc\\.?|master['’]s|doctoral)"
              + " (?i:dissertation|thesis|diss\\.))[.,]? (?<school>.+)");
  private static final Pattern APA_THESIS =
      Pattern.compile(" \\[([^\\[\\],]+ (?:dissertation|thesis)), ([^\\[\\]]+)].*");
  private static final Pattern APA_BOOK =
      Pattern.compile(
          "(?<title>.+?)(?: \\((?<edition>\\w+ ed\\.)\\))?(?: \\(pp\\. (?<pages>"
              + PAGES
              + ")\\))?\\. (?<publisher>\\p{Lu}[^.:\\d]+)\\.?");
  private static final Pattern CHICAGO_ISSUE =
      Pattern.compile(" (\\d{1,3})(?:, no\\. (\\d{1,3}))? \\((?:\\p{L}+ )?(\\d{4})\\): ");
  private static final Pattern CHAPTER =
      Pattern.compile(
          "(?<title>.+?[.?!]['\"’”]?) ?In(?::? |(?=\\p{Lu}\\.))(?<rest>(?!\\p{Ll}{4}).+)");
  private static final Pattern EDITORS_FIRST =
      Pattern.compile("(?<names>.+?),? (?:" + EDITED + ")[.,]* (?<book>.+)");
  private static final Pattern ONE_EDITOR =
      Pattern.compile("(?<names>" + Names.INITIALS + " " + Names.FAMILY + "), (?<book>[^\"“].+)");
  private static final Pattern LAST_PAGES =
      Pattern.compile("(?:[.,:]? (?:pp?\\. ?)?|,)(" + PAGES + ")$|\\. pp?$");
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?<front>.+?)(?:[.,]? (?<volume>\\d{1,3}(?:[-–/\\\\]\\d{1,3})?(?:"
              + " ?\\([\\w/–-]{1,10}\\))?)(?:: \\d{4})?[:,] ?|(?<=\\p{L})(?: p)?[:.,] )(?:pp?\\."
              + " ?)?(?<pages>"
              + PAGES
              + ")");
  private static final Pattern VOLUME_ONLY =
      Pattern.compile("(?<front>['\"‘“].+\\p{L}) (?<volume>\\d{1,3})");
  private static final Pattern QUOTED =
      Pattern.compile("(?<title>['\"‘“].+(?:[.?!] ?['\"’”]|['\"’”][.,]))\\s?(?<whole>\\p{Lu}.+)");
  private static final Pattern LAST_SENTENCE =
      Pattern.compile("(?<title>.+[.?!]['\"’”]?) (?<whole>\\p{Lu}[^.]+)");
  private static final Pattern REPOSITORY =
      Pattern.compile(
          "(?i).*\\b(?:dataverse|zenodo|figshare|dryad|tdar|data (?:service|archive))\\b.*");
  private static final Pattern MANUSCRIPT = Pattern.compile(".*\\b(?:Codex|Manuscript|MS)\\b.*");

  private final Reference found = new Reference();
  private String rest;
  private boolean online;

  /** APA's year is in brackets, and its books name a publisher with no place. */
  private boolean apa;

  private ReferenceParser(String text) {
    this.rest = text;
  }

  public static Reference parse(String citation) {
    return citation.length() > LONGEST ? new Reference() : new ReferenceParser(citation).read();
  }

  private Reference read() {
    Matcher accessed = ACCESSED.matcher(rest);
    online = accessed.find();
    Matcher address = ONLINE.matcher(accessed.replaceFirst(""));
    if (address.find()) {
      online = true;
      found.url = address.group(1).replace(" ", "");
    }
    rest = address.replaceFirst("").replaceFirst("[\\s,/]+$|(?<=\\d)\\.\\)$", "");
    if (rest.matches("Codex [^.\\d]+\\.?")) {
      is("manuscript", rest);
    } else if (readNames()) {
      reorder();
      List<BooleanSupplier> shapes =
          List.of(
              this::thesis,
              this::apaBook,
              this::chapter,
              this::book,
              this::article,
              this::page,
              this::unpublished);
      for (BooleanSupplier shape : shapes) {
        if (shape.getAsBoolean()) {
          break;
        }
      }
    }
    return found;
  }

  private boolean readNames() {
    Matcher dated = DATED.matcher(rest);
    if (dated.matches() && Names.areNames(withInitialStop(dated))) {
      String names = withInitialStop(dated);
      if (dated.group("ed") != null) {
        found.editor = names;
      } else if (dated.group("tr") != null || dated.group("tr2") != null) {
        found.translator = names;
      } else {
        found.author = names;
      }
      found.year = number(dated.group("year"));
      found.lastYear = number(dated.group("last"));
      apa = rest.contains("(" + found.year + ").");
      rest = dated.group("rest");
      return true;
    }
    Matcher undated = UNDATED.matcher(rest);
    if (!undated.matches()) {
      return false;
    }
    found.author = Parts.withoutStop(undated.group("names"));
    rest = undated.group("rest");
    return true;
  }

  /** Puts the forms of APA and Chicago into the order that the shapes know. */
  private void reorder() {
    rest = APA_THESIS.matcher(rest).replaceFirst(". $1, $2");
    Matcher issue = CHICAGO_ISSUE.matcher(rest);
    if (found.year == null && issue.find()) {
      found.year = number(issue.group(3));
      rest = issue.replaceFirst(issue.group(2) == null ? " $1: " : " $1($2): ");
    }
  }

  private boolean apaBook() {
    Matcher chapter = CHAPTER.matcher(rest);
    Matcher editors = EDITORS_FIRST.matcher(chapter.matches() ? chapter.group("rest") : "");
    Matcher book = APA_BOOK.matcher(editors.matches() ? editors.group("book") : rest);
    if (!apa
        || online
        || !book.matches()
        || book.group("title").contains(". ")
        || REPOSITORY.matcher(book.group("publisher")).matches()) {
      return false;
    }
    found.edition = book.group("edition");
    found.pages = pages(book.group("pages"));
    found.publisher = book.group("publisher");
    if (!editors.matches()) {
      return is("book", book.group("title"));
    }
    found.editor = editors.group("names");
    found.container = book.group("title");
    return is("chapter", chapter.group("title"));
  }

  /** The stop before the year may be an initial's too. */
  private static String withInitialStop(Matcher dated) {
    return Parts.withoutStop(dated.group("names")).replaceFirst("(?<=[ .-]\\p{Lu}| al)$", ".");
  }

  private boolean thesis() {
    Matcher thesis = THESIS.matcher(rest);
    if (!thesis.matches()) {
      return false;
    }
    found.genre = thesis.group("genre");
    String[] school = Parts.withoutStop(thesis.group("school")).split(": ", 2);
    found.city = school.length == 2 ? school[0] : null;
    found.publisher = school[school.length - 1];
    return is("thesis", thesis.group("title"));
  }

  private boolean chapter() {
    Matcher chapter = CHAPTER.matcher(rest);
    boolean saysIn = chapter.matches();
    Matcher quoted = QUOTED.matcher(rest);
    if (!saysIn && !quoted.matches()) {
      return false;
    }
    String within =
        (saysIn ? chapter.group("rest") : quoted.group("whole")).replaceFirst("\\.$", "");
    Matcher pages = LAST_PAGES.matcher(within);
    boolean paged = pages.find();
    within = paged ? within.substring(0, pages.start()) : within;
    Matcher editors = EDITORS_FIRST.matcher(within);
    Matcher named = editors.matches() ? editors : ONE_EDITOR.matcher(within);
    boolean edited = saysIn && named.matches();
    Book book = Book.read(edited ? named.group("book") : within);
    if (edited ? !Names.areNames(named.group("names")) : book.publisher == null) {
      return false;
    }
    book.copyTo(found);
    found.container = book.title;
    found.editor = edited ? named.group("names").replaceFirst(",$", "") : null;
    found.pages = paged ? pages(pages.group(1)) : null;
    return is("chapter", saysIn ? chapter.group("title") : quoted.group("title"));
  }

  private boolean book() {
    Book book = Book.read(rest);
    // With two years, it is not plain which one the imprint goes with.
    boolean twoYears = book.year != null && found.year != null && !book.year.equals(found.year);
    if (book.city == null || twoYears || CHAPTER.matcher(rest).matches()) {
      return false;
    }
    book.copyTo(found);
    return is("book", book.title);
  }

  private boolean article() {
    String text = rest.replaceFirst("\\.$", "");
    Matcher numbered = NUMBERED.matcher(text);
    Matcher ending = numbered.matches() ? numbered : VOLUME_ONLY.matcher(text);
    Matcher parts = ending.matches() ? titleAndWhole(ending.group("front")) : null;
    if (parts == null
        || CHAPTER.matcher(rest).matches()
        || parts.group("whole").startsWith("Reprint")) {
      return false;
    }
    found.container = Parts.withoutStop(parts.group("whole"));
    found.volume = ending.group("volume") == null ? null : ending.group("volume").replace(" ", "");
    found.pages = numbered.matches() ? pages(numbered.group("pages")) : null;
    return is("article", parts.group("title"));
  }

  private boolean page() {
    String text = rest.replaceFirst("\\.$", "");
    Matcher parts = titleAndWhole(text);
    if (parts != null && REPOSITORY.matcher(parts.group("whole")).matches()) {
      found.publisher = parts.group("whole");
      return is("dataset", parts.group("title"));
    }
    if (!online
        || text.contains("[")
        || (parts != null
            && !parts.group("title").matches("['\"‘“].*['\"’”]")
            && parts.group("title").contains(". "))) {
      return false;
    }
    found.container = parts == null ? null : parts.group("whole");
    return is("webpage", parts == null ? text : parts.group("title"));
  }

  /** A manuscript, an ancient work, or a book with no imprint. */
  private boolean unpublished() {
    Book book = Book.read(rest);
    Matcher parts =
        LAST_SENTENCE.matcher(rest.replaceFirst("\\.$", "").replaceAll("\\.(?=\\d)", "\u2024"));
    if (parts.matches() && MANUSCRIPT.matcher(parts.group("whole")).matches()) {
      found.collection = parts.group("whole").replace('\u2024', '.');
      return is("manuscript", parts.group("title"));
    }
    if (online
        || book.city != null
        || book.title.matches("\\P{L}*|.*(?:\\p{L}{2}|[)\\]])[.?!] .*|['\"‘“].*|.*\\d{4}.*")) {
      return false;
    }
    book.copyTo(found);
    boolean ancient =
        (found.year == null || book.year != null) && !String.valueOf(found.author).contains(",");
    return is(ancient ? "classic" : "book", book.title);
  }

  /** An article's title and its journal, or null where it is not plain where the one ends. */
  private static @Nullable Matcher titleAndWhole(String text) {
    Matcher quoted = QUOTED.matcher(text);
    if (quoted.matches()) {
      return quoted;
    }
    Matcher last = LAST_SENTENCE.matcher(text);
    // A journal's name may be abbreviated, as in "J. Egypt. Archaeol."
    return last.matches() && !last.group("title").matches(".*\\. (?:\\p{Lu}\\p{L}{0,7}\\. ?)+")
        ? last
        : null;
  }

  private boolean is(String kind, String title) {
    found.kind = kind;
    found.title = Parts.title(title);
    return true;
  }

  private static @Nullable String pages(@Nullable String typed) {
    return typed == null ? null : typed.replace(" ", "");
  }

  private static @Nullable Integer number(@Nullable String digits) {
    return digits == null ? null : Integer.valueOf(digits);
  }
}
