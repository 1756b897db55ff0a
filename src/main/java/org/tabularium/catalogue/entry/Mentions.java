package org.tabularium.catalogue.entry;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.reference.Locator;
import org.tabularium.catalogue.reference.Name;
import org.tabularium.language.Splitter;
import org.tabularium.text.Words;

/** Finds where a text names some sources in short, as in "Petrie and Quibell 1896: 42". */
public final class Mentions {
  /** {@code end} is where the year or title ends. {@code locator} is empty where none follows. */
  public record Mention(Source source, int start, int end, String locator) {}

  private record ByYear(
      String names, int year, String letter, int start, int end, String locator) {}

  private static final int MOST_REFERENCES = 500;
  private static final int LONGEST_NAMES = 70;
  private static final Pattern YEAR =
      Pattern.compile(
          "(?<=[\\s(])(1[4-9]\\d\\d|20\\d\\d)(?:[-–/]\\d{4})?([a-z]?)(?![\\p{L}\\d])(\\)?\\s*[:,]+\\s*)?");
  private static final Pattern NAMES =
      Pattern.compile("(?:[\\p{L}\\p{M}'’&,\\h-]|(?<=\\bal| \\p{Lu})\\.)*\\(?$");

  private final Map<Integer, List<Source>> byYear;
  private final List<Source> ancient;

  /** A bibliography may leave out the year that the text gives. */
  private final List<Source> undated;

  public Mentions(Collection<Source> sources) {
    this.byYear =
        sources.stream()
            .filter(source -> source.year != null)
            .collect(groupingBy(source -> source.year));
    this.undated =
        sources.stream().filter(source -> source.year == null && !source.citedByPassage()).toList();
    this.ancient = sources.stream().filter(Source::citedByPassage).toList();
  }

  /** In the order of the text. A reference that could be to either of two sources is left out. */
  public List<Mention> in(String text) {
    List<Mention> found = new ArrayList<>();
    List<ByYear> all = byYear.isEmpty() && undated.isEmpty() ? List.of() : shortReferences(text);
    for (ByYear reference : all) {
      List<Source> fitting =
          Stream.concat(byYear.getOrDefault(reference.year, List.of()).stream(), undated.stream())
              .filter(source -> wordsNaming(source, reference.names) > 0)
              .toList();
      Source source = choose(prefer(fitting, each -> each.year != null), reference, all);
      if (source != null) {
        found.add(
            new Mention(
                source, startOfNames(text, reference, source), reference.end, reference.locator));
      }
    }
    ancient.forEach(source -> addPassage(source, text, found));
    found.sort((one, other) -> one.start - other.start);
    return found;
  }

  /** All the places in one source that the mentions give, as they are typed; or null. */
  public static @Nullable String locators(Source source, List<Mention> mentions) {
    String all =
        mentions.stream()
            .filter(mention -> mention.source.id.equals(source.id) && !mention.locator.isEmpty())
            .map(mention -> Words.squeeze(mention.locator))
            .distinct()
            .collect(joining(", "));
    return all.isEmpty() ? null : all;
  }

  private static List<ByYear> shortReferences(String text) {
    List<ByYear> all = new ArrayList<>();
    for (Matcher year = YEAR.matcher(text); all.size() < MOST_REFERENCES && year.find(); ) {
      Matcher before =
          NAMES.matcher(text).region(Math.max(0, year.start() - LONGEST_NAMES), year.start());
      String names = before.find() ? before.group() : "";
      ByYear last = all.isEmpty() ? null : all.get(all.size() - 1);
      // In "Culin 1895: 79; 1895a: 499", the name is not said again.
      if (names.isBlank() && last != null && year.start() - last.end <= last.locator.length() + 5) {
        names = last.names;
      }
      all.add(
          new ByYear(
              names,
              Integer.parseInt(year.group(1)),
              year.group(2),
              year.start(),
              year.end(2),
              year.group(3) == null ? "" : Locator.pagesAt(text, year.end())));
    }
    return all;
  }

  /** The year's letter decides; and where bibliography and text letter differently, the pages. */
  private static @Nullable Source choose(List<Source> fitting, ByYear reference, List<ByYear> all) {
    List<Source> left = prefer(fitting, source -> source.yearLetter().equals(reference.letter));
    left =
        prefer(
            left,
            source ->
                wordsNaming(source, reference.names) == 1 == (source.citedNames().size() == 1));
    if (left.size() > 1) {
      left = prefer(left, source -> source.pages == null || spans(source.pages, reference.locator));
      left = prefer(left, source -> source.pages != null && spans(source.pages, reference.locator));
      return left.size() == 1 ? left.get(0) : null;
    }
    Source only = left.isEmpty() ? null : left.get(0);
    if (only == null || only.yearLetter().equals(reference.letter)) {
      return only;
    }
    boolean anotherFits =
        all.stream()
            .anyMatch(
                other ->
                    other.year == reference.year
                        && other.letter.equals(only.yearLetter())
                        && wordsNaming(only, other.names) > 0);
    return anotherFits || !(only.yearLetter().isEmpty() || reference.letter.isEmpty())
        ? null
        : only;
  }

  private static List<Source> prefer(List<Source> sources, Predicate<Source> better) {
    return sources.stream().anyMatch(better) ? sources.stream().filter(better).toList() : sources;
  }

  private static boolean spans(String pages, String locator) {
    Matcher range = Pattern.compile("(\\d{1,5})[-–](\\d{1,5})").matcher(pages);
    Matcher page = Pattern.compile("\\d{1,5}").matcher(locator);
    return range.matches()
        && page.lookingAt()
        && Integer.parseInt(range.group(1)) <= Integer.parseInt(page.group())
        && Integer.parseInt(page.group()) <= Integer.parseInt(range.group(2));
  }

  /** How many of the last words before a year name the source's authors; 0 where they do not. */
  private static int wordsNaming(Source source, String before) {
    List<String> words = words(before);
    for (String form : forms(source.citedNames())) {
      int count = words(form).size();
      int rest = words.size() - count;
      boolean afterCoauthor =
          rest > 1
              && words.get(rest - 1).equals("and")
              && before.matches(".*\\p{Lu}\\S+ (?:and|&) .*");
      if (count > 0
          && rest >= 0
          && !afterCoauthor
          && isMisspelling(words.subList(rest, words.size()), words(form))) {
        return count;
      }
    }
    return 0;
  }

  /** The ways of naming them, the fullest first. */
  private static List<String> forms(List<Name> names) {
    List<String> surnames =
        names.stream().map(name -> name.withoutParticle().split(",", 2)[0]).toList();
    if (surnames.isEmpty()) {
      return List.of();
    }
    String first = surnames.get(0);
    return Stream.of(
            Words.series(surnames, "and"),
            Words.series(names.stream().map(Name::family).toList(), "and"),
            first + " et al",
            first,
            first.split("[ -]", 2)[0])
        .distinct()
        .toList();
  }

  /** The same words, but for a slip of one letter, or of two in a long name. */
  private static boolean isMisspelling(List<String> typed, List<String> right) {
    for (int i = 0; i < right.size(); i++) {
      int length = right.get(i).length();
      int slips = length >= 7 ? 2 : length >= 4 ? 1 : 0;
      if (new LevenshteinDistance(slips).apply(typed.get(i), right.get(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  private static List<String> words(String text) {
    return Stream.of(text.replace("&", " and ").split("[\\h(,.-]+", -1))
        .map(word -> Splitter.key(word).replace(" ", ""))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static int startOfNames(String text, ByYear reference, Source source) {
    if (!text.startsWith(reference.names, reference.start - reference.names.length())) {
      return reference.start;
    }
    Matcher last =
        Pattern.compile("(?:[^\\h(,.-]+[\\h(,.-]+){" + wordsNaming(source, reference.names) + "}$")
            .matcher(reference.names);
    return last.find() ? reference.start - last.group().length() : reference.start;
  }

  /** An ancient work is named by its title, or by its author and a word or two. */
  private static void addPassage(Source source, String text, List<Mention> found) {
    Matcher named =
        Pattern.compile(
                "(?:"
                    + Words.anySpacing(String.valueOf(source.title))
                    + "|"
                    + Pattern.quote(String.valueOf(source.author))
                    + ",? \\p{Lu}\\p{Ll}+),? (?=[\\dIVXL])")
            .matcher(text);
    for (int from = 0; named.find(from); from = named.start() + 1) {
      String passage = Locator.passageAt(text, named.end());
      if (!passage.isEmpty() && !String.valueOf(source.title).contains(passage)) {
        found.removeIf(mention -> mention.source.id.equals(source.id));
        found.add(new Mention(source, named.start(), named.end() - 1, passage));
        return;
      }
    }
  }
}
