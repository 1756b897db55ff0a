package org.tabularium.catalogue.voice;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.Span;
import org.tabularium.language.Languages;
import org.tabularium.language.Splitter;
import org.tabularium.text.Extent;
import org.tabularium.text.Refusal;

/** Tells the source's quoted words from the compiler's prose around them. */
public final class Quotations {
  /** A shorter quotation is a name or a term, and is no evidence of the source's wording. */
  private static final int FEWEST_WORDS = 3;

  /** One of up to so many words that stands in the middle of a sentence is not set apart. */
  private static final int MOST_IN_SENTENCE = 8;

  private static final int MOST_IN_TITLE = 20;
  private static final int FEWEST_TO_TELL_LANGUAGE = 25;
  private static final String MARKS = "\"“”„";
  private static final Pattern OTHER_SCRIPT =
      Pattern.compile(
          "[\\p{L}&&\\P{IsLatin}]{1,40}+(?:[\\p{M}'’(),.·;\\s]{1,6}+[\\p{L}&&\\P{IsLatin}]{1,40}+){5,200}");
  private static final Pattern BRACKETS = Pattern.compile("\\[[^\\[\\]]*]");

  /** A stretch of a record's content. A quotation's stretch leaves out its quotation marks. */
  public record Stretch(int start, int end, Voice voice) {}

  private final String content;

  /** For each character; null for a mark that only sets a quotation apart. */
  private final @Nullable Voice[] shown;

  /** Titles and phrases that are the source's, but are shown in the compiler's sentence. */
  private final List<Extent> inSentences = new ArrayList<>();

  public Quotations(Evidence record) {
    this.content = record.text("content");
    this.shown = new Voice[content.length()];
    List<Stretch> runs = joined(Marks.read(content));
    for (int i = 0; i < runs.size(); i++) {
      show(runs, i);
    }
    doubtOtherLanguages(record.text("rules"));
    doubtOtherScripts();
    record.spans.forEach(this::mark);
    // What an editor's mark leaves of an unsure passage may be just its reference.
    if (record.spans.stream().noneMatch(span -> span.voice().equals("unsure"))) {
      stretches().stream()
          .filter(
              each ->
                  each.voice == Voice.UNSURE
                      && each.start > 0
                      && Marks.isBareReference(content.substring(each.start, each.end)))
          .forEach(each -> Arrays.fill(shown, each.start, each.end, Voice.COMPILER));
    }
  }

  /** Where a transcriber speaks, in square brackets. */
  public static List<MatchResult> brackets(String transcription) {
    return BRACKETS.matcher(transcription).results().toList();
  }

  /** The content in order, as it is to be set out. */
  public List<Stretch> stretches() {
    List<Stretch> stretches = new ArrayList<>();
    for (int start = 0, end = 1; end <= shown.length; end++) {
      Voice voice = shown[start];
      if (end == shown.length || shown[end] != voice) {
        if (voice != null && !content.substring(start, end).isBlank()) {
          stretches.add(new Stretch(start, end, voice));
        }
        start = end;
      }
    }
    return stretches;
  }

  public boolean has(Voice voice) {
    return stretches().stream().anyMatch(stretch -> stretch.voice == voice);
  }

  /** What the compiler wrote, with a line break in place of each quotation. */
  public String prose() {
    return stretches().stream()
        .filter(stretch -> stretch.voice == Voice.COMPILER)
        .map(stretch -> content.substring(stretch.start, stretch.end).strip())
        .collect(joining("\n"));
  }

  /** Whose all these words are. They may take in their quotation marks, but no more. */
  public Voice voiceOf(Extent words) {
    if (inSentences.stream()
        .anyMatch(inner -> inner.start() <= words.start() + 1 && words.end() - 1 <= inner.end())) {
      return Voice.SOURCE;
    }
    List<Voice> voices =
        IntStream.range(words.start(), words.end())
            .filter(i -> shown[i] != null && !Character.isWhitespace(content.charAt(i)))
            .mapToObj(i -> shown[i])
            .distinct()
            .toList();
    return voices.size() == 1 ? voices.get(0) : Voice.UNSURE;
  }

  /** Whose a mere dash is does not matter. */
  private List<Stretch> joined(List<Marks.Gap> gaps) {
    List<Stretch> runs = new ArrayList<>();
    for (Marks.Gap gap : gaps) {
      Stretch last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
      boolean wordless =
          gap.voice() == Voice.UNSURE
              && content
                  .substring(gap.start(), gap.end())
                  .chars()
                  .noneMatch(Character::isLetterOrDigit);
      if (last != null && (last.voice == gap.voice() || wordless)) {
        runs.set(runs.size() - 1, new Stretch(last.start, gap.end(), last.voice));
      } else {
        runs.add(new Stretch(gap.start(), gap.end(), gap.voice()));
      }
    }
    return runs;
  }

  private void show(List<Stretch> runs, int index) {
    Stretch run = runs.get(index);
    int words = content.substring(run.start, run.end).strip().split("\\s+", -1).length;
    boolean staysInSentence =
        run.voice == Voice.SOURCE
            && (words < FEWEST_WORDS
                || isTitle(run, words)
                || (words <= MOST_IN_SENTENCE && isInSentence(run)));
    if (run.voice == Voice.SOURCE && !staysInSentence) {
      Arrays.fill(shown, run.start, run.end, Voice.SOURCE);
      return;
    }
    boolean unsure =
        run.voice == Voice.UNSURE
            || (staysInSentence
                && Stream.of(index - 1, index + 1)
                    .anyMatch(i -> i >= 0 && i < runs.size() && runs.get(i).voice == Voice.UNSURE));
    Voice voice = unsure ? Voice.UNSURE : Voice.COMPILER;
    Arrays.fill(shown, run.start, run.end, voice);
    // The marks stay in view, unless they are those of a quotation that is set apart.
    for (int side : List.of(-1, 1)) {
      int next = index + side;
      if (next >= 0
          && next < runs.size()
          && (staysInSentence || (unsure && runs.get(next).voice == Voice.COMPILER))) {
        shown[side < 0 ? run.start - 1 : run.end] = voice;
      }
    }
    if (staysInSentence && !unsure && words >= FEWEST_WORDS) {
      inSentences.add(new Extent(run.start, run.end));
    }
  }

  private boolean isInSentence(Stretch quotation) {
    return content
        .substring(Math.max(0, quotation.start - 4), Math.max(0, quotation.start - 1))
        .matches("(?s).*(?:[\\p{L},][\"”]? |\\()");
  }

  /** Each long word has a capital, as a book's title does and an inscription does not. */
  private boolean isTitle(Stretch quotation, int words) {
    List<String> longer =
        Stream.of(content.substring(quotation.start, quotation.end).split("\\P{L}+", -1))
            .filter(word -> word.length() > 3)
            .toList();
    return words <= MOST_IN_TITLE
        && longer.size() >= FEWEST_WORDS
        && longer.stream()
            .allMatch(word -> word.matches("\\p{Lu}\\p{Ll}+|with|from|about|into|upon|among"));
  }

  /** Prose that is not in the language of the compiler's summary may have lost both its marks. */
  private void doubtOtherLanguages(String summary) {
    for (Stretch stretch : summary.isEmpty() ? List.<Stretch>of() : stretches()) {
      String prose = content.substring(stretch.start, stretch.end);
      if (stretch.voice == Voice.COMPILER
          && prose.split("\\s+", -1).length >= FEWEST_TO_TELL_LANGUAGE) {
        Set<String> languages = Languages.of(Splitter.split(prose));
        if (!languages.isEmpty()
            && !languages.contains("en")
            && Languages.of(Splitter.split(summary)).contains("en")) {
          Arrays.fill(shown, stretch.start, stretch.end, Voice.UNSURE);
        }
      }
    }
  }

  /** So may a line of Greek in the middle of English. */
  private void doubtOtherScripts() {
    if (content.chars().anyMatch(letter -> letter > 0x36F && Character.isLetter(letter))
        && Languages.of(Splitter.split(content)).contains("en")) {
      OTHER_SCRIPT
          .matcher(content)
          .results()
          .filter(
              run ->
                  shown[run.start()] == Voice.COMPILER
                      && inSentences.stream()
                          .noneMatch(
                              inner -> inner.start() <= run.start() && run.start() < inner.end()))
          .forEach(run -> Arrays.fill(shown, run.start(), run.end(), Voice.UNSURE));
    }
  }

  private void mark(Span span) {
    Extent words;
    try {
      words = span.findIn(content);
    } catch (Refusal textHasChanged) {
      return;
    }
    Voice voice = Voice.valueOf(span.voice().toUpperCase(Locale.ROOT));
    Arrays.fill(shown, words.start(), words.end(), voice);
    inSentences.removeIf(inner -> inner.start() < words.end() && words.start() < inner.end());
    if (voice == Voice.SOURCE) {
      IntStream.of(words.start() - 1, words.end())
          .filter(
              i ->
                  i >= 0
                      && i < shown.length
                      && MARKS.indexOf(content.charAt(i)) >= 0
                      && shown[i] != Voice.SOURCE)
          .forEach(i -> shown[i] = null);
    }
  }
}
