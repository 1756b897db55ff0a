package org.tabularium.catalogue;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.voice.Quotations;
import org.tabularium.text.Words;

/** Where an object was found and where it is kept, in its record's own words. */
public final class Provenance {
  /** A museum, and what it calls the object. */
  public record Holding(String museum, String number) {
    String citation() {
      return museum + ", " + number;
    }
  }

  private static final int LONGEST_READ = 3_000;
  private static final String WORD =
      "(?:(?:[a-z]{1,3}[-'’])?\\p{Lu}[\\p{L}\\p{M}'’/-]*[\\p{L}\\p{M}'’]|St\\.|S\\.)";
  private static final String NUMBER =
      "(?:[A-Z][A-Za-z]{0,2}[A-Z][. :-]? ?|[A-Z]\\."
          + " ?|[A-Z][/-]?){0,2}\\d(?:[\\w&]|[.,/\\\\:-](?=\\w)|(?<=[/\\\\]\\p{L}{2,3})"
          + " +(?=\\d)|(?<=\\d), (?=\\d{1,4}(?:[.,;]|$))){0,40}";

  /** Neither a year that is cited, nor a board's size. */
  private static final String NO_NUMBER =
      "(?!\\d{4}[a-z]?: |\\d+x\\d|\\d+(?:st|nd|rd|th)\\b|\\d+ \\p{Ll}{4}(?<!from))";

  private static final String MUSEUM =
      "(?!(?:In|Now|The)\\b)(?:"
          + WORD
          + " (?:of )?){0,4}(?:Museum|Mus[ée][eo]|Louvre)"
          + "(?:(?: (?:of|du|de|et))? (?!(?:Inv|Nr|No)\\b|[A-Z][a-z]?[A-Z]|[A-Z][.\\d])"
          + WORD
          + "){0,5}"
          + "(?:, (?![A-Z][a-z]?[A-Z]|Inv\\b)\\p{Lu}\\p{Ll}+){0,2}";
  private static final Pattern NUMBER_AFTER =
      Pattern.compile(
          "(?<museum>"
              + MUSEUM
              + ")(?: website)?(?:[,:]? +\\(?|\\. +\\(?(?=[A-Z]{1,3}["
              + " .]?[A-Z]{0,2}\\d{2}))(?:(?:Nr|No|[Ii]nv)\\. ?)?"
              + NO_NUMBER
              + "(?<number>"
              + NUMBER
              + ")");
  private static final Pattern NUMBER_BEFORE =
      Pattern.compile(
          "(?:Inv\\. |from (?=\\p{Lu}))(?<number>(?:"
              + WORD
              + " +){0,4}"
              + NUMBER
              + "(?: \\([^()]{1,20}\\))?)"
              + "[.,]? +(?:(?:now )?in the )?(?<museum>"
              + MUSEUM
              + ")");

  /** Neither an abbreviation, nor the author of a reference. */
  private static final String PLACE_WORD =
      "(?![A-Z]{2,3}(?!\\p{L}))" + WORD + "(?![\\p{L}\\d]| +\\d{4}[a-z]?: )";

  private static final String PLACE =
      PLACE_WORD
          + "(?:(?: (?:of|of the|de|del|el|al))? +"
          + PLACE_WORD
          + "){0,5}(?: +"
          + NO_NUMBER
          + "(?:"
          + NUMBER
          + "|[IVX]{1,4}\\b))?";
  private static final Pattern SITE =
      Pattern.compile(
          "(?:\\b(?:from|form|at|in|on|near|between)|(?<=\\b\\p{Ll}{2,20} )of) (?:the"
              + " )?(?<site>(?:(?:tomb|mastaba|catacombs?|temple) of )?"
              + PLACE
              + "(?: at "
              + PLACE
              + "){0,2})");
  private static final Pattern OTHER_NUMBER =
      Pattern.compile(
          "\\b(?![IVXLC]+\\b)(?:[A-Z]{2,5} ?(?:no\\. )?|[Ii]nv\\. (?:no\\. )?)"
              + NO_NUMBER
              + NUMBER);
  private static final Pattern MUSEUM_FIELD =
      Pattern.compile("(?i)museum|repository|(?:holding )?institution|holder");
  private static final Pattern NUMBER_FIELD =
      Pattern.compile(
          "(?i)(?:object|accession|inventory|museum|registration|inv\\.?)["
              + " _]?(?:number|no\\.?|nr\\.?)");

  private final Evidence record;
  private final String prose;

  public Provenance(Evidence record) {
    this.record = record;
    String all = isObject(record) || isPicture(record) ? new Quotations(record).prose() : "";
    this.prose = all.substring(0, Math.min(all.length(), LONGEST_READ));
  }

  public static boolean isObject(Evidence record) {
    return String.valueOf(record.type)
        .toLowerCase(Locale.ROOT)
        .matches("art[ei]fact|(physical )?object");
  }

  /** Only those for which the record gives both a museum and a number. A set may be divided. */
  public List<Holding> holdings() {
    String museum = field(MUSEUM_FIELD);
    String number = field(NUMBER_FIELD);
    if (museum != null && number != null) {
      return List.of(new Holding(museum, number));
    }
    if (!prose.contains("Mus") && !prose.contains("Louvre")) {
      return List.of();
    }
    List<Holding> found = holdings(NUMBER_AFTER, 1, 2);
    return found.isEmpty() ? holdings(NUMBER_BEFORE, 2, 1) : found;
  }

  /** "British Museum, 1831,1101.", or nothing. */
  public String citation() {
    List<Holding> all = holdings();
    return all.isEmpty() ? "" : all.stream().map(Holding::citation).collect(joining("; ", "", "."));
  }

  private List<Holding> holdings(Pattern pattern, int museum, int number) {
    return pattern
        .matcher(prose)
        .results()
        .map(
            found ->
                new Holding(Words.squeeze(found.group(museum)), Words.squeeze(found.group(number))))
        .distinct()
        .toList();
  }

  /** What best tells the object from others of its kind and age: its site, its number, or both. */
  @Nullable String label(String games) {
    String firstSentence = prose.split("(?<=[\\p{L}\\d)]{3}|\\d) ?\\.\\s|\\n", 2)[0];
    Matcher found = SITE.matcher(firstSentence);
    String site = null;
    while (found.find()) {
      String name = Words.squeeze(found.group("site"));
      boolean isAdjective =
          firstSentence
              .substring(found.start("site"))
              .matches("\\p{L}+(?:an|ine|ese|ic) \\p{Ll}{4}(?<!foun|with|from).*");
      if (!isAdjective
          && !games.contains(name)
          && !name.matches(".*(?:Museum|Mus[ée][eo]|Louvre).*")) {
        if (name.matches(".*\\d.*")) {
          return name;
        }
        site = site == null ? name : site;
      }
    }
    Holding held = holdings().stream().findFirst().orElse(null);
    Matcher other = OTHER_NUMBER.matcher(prose);
    if (site == null) {
      return held == null ? null : held.citation();
    }
    return held != null
        ? site + " (" + held.number.replaceFirst("^(?=\\d)", "no. ") + ")"
        : other.find() ? site + " (" + other.group() + ")" : site;
  }

  private static boolean isPicture(Evidence record) {
    return String.valueOf(record.type).toLowerCase(Locale.ROOT).contains("depiction");
  }

  private @Nullable String field(Pattern name) {
    return record.fields.stream()
        .filter(field -> name.matcher(field.name()).matches())
        .map(field -> Words.squeeze(field.value()))
        .findFirst()
        .orElse(null);
  }
}
