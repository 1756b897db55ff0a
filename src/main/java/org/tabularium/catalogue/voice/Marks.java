package org.tabularium.catalogue.voice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a text's quotation marks, which may be spaced, doubled, nested or missing. It weighs every
 * way of pairing them, and is sure of the words between two marks only where the best ways agree.
 */
final class Marks {
  /** The words from one mark, or the text's start, up to the next. */
  record Gap(int start, int end, Voice voice) {}

  private static final int DEPTHS = 4;
  private static final int IMPOSSIBLE = 1_000_000;

  /** What a reading costs for each mark that it takes to be missing, and for each lesser oddity. */
  private static final int MISSING = 10;

  private static final int ODD = 1;
  private static final int LONGEST_REFERENCE = 70;
  private static final String YEAR =
      "\\p{Lu}[\\p{L}'’-]{1,30}(?: et al\\.?)? \\(?(?:1[4-9]|20)\\d\\d";
  private static final Pattern REFERENCE = Pattern.compile(YEAR);
  private static final Pattern ONLY_REFERENCE =
      Pattern.compile("[\\s.(]*(?:[\\p{L}&'’-]+ ){0,4}" + YEAR);
  private static final Pattern LABEL = Pattern.compile("\\s+\\p{Lu}\\p{L}+(?: \\p{L}+)?: \\S");
  private static final Pattern LEAD_IN = Pattern.compile(":\\s*$|^\\W*$|\\bTransl");

  private final String text;
  private final int[] marks;

  /** German opens a quotation with „ and closes it with the mark that English opens one with. */
  private final boolean opensLow;

  private Marks(String text) {
    this.text = text;
    this.opensLow = text.contains("„");
    this.marks =
        IntStream.range(0, text.length())
            .filter(i -> "\"“”„".indexOf(text.charAt(i)) >= 0)
            .toArray();
  }

  static List<Gap> read(String text) {
    return new Marks(text).gaps();
  }

  private List<Gap> gaps() {
    if (marks.length == 0) {
      return List.of(new Gap(0, text.length(), Voice.COMPILER));
    }
    int[][][] within =
        IntStream.rangeClosed(0, marks.length).mapToObj(this::costsWithin).toArray(int[][][]::new);
    int[][][] across = IntStream.of(marks).mapToObj(this::costsAcross).toArray(int[][][]::new);
    // By gap and depth: the least cost of all that is before it, and of all that is after it.
    int[][] before = new int[within.length][];
    int[][] after = new int[within.length][];
    before[0] = outside();
    after[marks.length] = outside();
    for (int gap = 0; gap < marks.length; gap++) {
      before[gap + 1] = step(step(before[gap], within[gap], true), across[gap], true);
      int last = marks.length - gap;
      after[last - 1] = step(step(after[last], within[last], false), across[last - 1], false);
    }
    int best = step(after[0], within[0], false)[0];
    boolean mended = false;
    List<Gap> gaps = new ArrayList<>();
    for (int gap = 0; gap < within.length; gap++) {
      boolean in = false;
      boolean out = false;
      for (int from = 0; from < DEPTHS; from++) {
        for (int to = 0; to < DEPTHS; to++) {
          if (before[gap][from] + within[gap][from][to] + after[gap][to] == best) {
            in |= from > 0 || to > 0;
            out |= from == 0 || to == 0;
            mended |= from != to;
          }
        }
      }
      gaps.add(
          new Gap(
              start(gap),
              end(gap),
              in == out || best >= IMPOSSIBLE ? Voice.UNSURE : in ? Voice.SOURCE : Voice.COMPILER));
    }
    return mended ? gaps.stream().map(this::doubted).toList() : gaps;
  }

  /** Where a mark is missing, words outside the marks are the compiler's only if they look it. */
  private Gap doubted(Gap gap) {
    return gap.voice == Voice.COMPILER
            && gap.start > 0
            && !looksLikeCompilers(text.substring(gap.start, gap.end))
        ? new Gap(gap.start, gap.end, Voice.UNSURE)
        : gap;
  }

  static boolean isBareReference(String words) {
    return words.length() < LONGEST_REFERENCE && ONLY_REFERENCE.matcher(words).lookingAt();
  }

  private static boolean looksLikeCompilers(String words) {
    return LEAD_IN.matcher(words).find() || REFERENCE.matcher(words).find();
  }

  /** From each depth to each: a change of depth within a gap is a missing mark. */
  private int[][] costsWithin(int gap) {
    String words = text.substring(start(gap), end(gap));
    boolean between = gap > 0 && gap < marks.length;
    int outside = between && !looksLikeCompilers(words) ? ODD : 0;
    int inside = REFERENCE.matcher(words).find() || LABEL.matcher(words).lookingAt() ? 2 * ODD : 0;
    boolean closed =
        gap == marks.length && (words.isBlank() || ONLY_REFERENCE.matcher(words).lookingAt());
    int[][] costs = impossible();
    for (int depth = 0; depth < DEPTHS; depth++) {
      costs[depth][depth] = depth == 0 ? outside : inside;
      if (depth > 0) {
        // An inner mark is the likelier to be left out.
        int missing = MISSING + (depth == 1 ? ODD + (closed ? MISSING : 0) : inside);
        costs[depth][depth - 1] = missing;
        costs[depth - 1][depth] = missing;
      }
    }
    return costs;
  }

  private int[][] costsAcross(int mark) {
    char left = mark == 0 ? '\n' : text.charAt(mark - 1);
    char right = mark + 1 == text.length() ? '\n' : text.charAt(mark + 1);
    boolean opens = mayOpen(mark, left, right);
    boolean closes = mayClose(mark, left, right);
    boolean isNoMark = left == text.charAt(mark) || (Character.isDigit(left) && !opens);
    int[][] costs = impossible();
    for (int depth = 0; depth < DEPTHS; depth++) {
      // Each paragraph of a long quotation may open again.
      if (isNoMark || (depth == 1 && opens && left == '\n')) {
        costs[depth][depth] = ODD;
      }
      if (depth > 0 && opens) {
        costs[depth - 1][depth] = 0;
      }
      if (depth > 0 && closes) {
        costs[depth][depth - 1] = 0;
      }
    }
    return costs;
  }

  private boolean mayOpen(int mark, char left, char right) {
    return switch (text.charAt(mark)) {
      case '„', '“' -> true;
      case '”' -> false;
      default ->
          isAfterLeadIn(mark)
              || (Character.isWhitespace(right)
                  ? Character.isWhitespace(left) && mark + 1 < text.length()
                  : ",;:)]".indexOf(right) < 0
                      && (right != '.' || text.startsWith("..", mark + 1)));
    };
  }

  private boolean mayClose(int mark, char left, char right) {
    return switch (text.charAt(mark)) {
      case '„' -> false;
      case '“' -> opensLow;
      case '”' -> true;
      default ->
          !mayOpen(mark, left, right)
              || !(isAfterLeadIn(mark)
                  || ((Character.isWhitespace(left) || left == '—')
                      && !Character.isWhitespace(right)));
    };
  }

  private boolean isAfterLeadIn(int mark) {
    int last = mark - 1;
    while (last >= 0 && Character.isWhitespace(text.charAt(last))) {
      last--;
    }
    // A colon that touches the mark may be the last of a quotation.
    return last < 0
        || "([".indexOf(text.charAt(last)) >= 0
        || (text.charAt(last) == ':' && last < mark - 1);
  }

  private int start(int gap) {
    return gap == 0 ? 0 : marks[gap - 1] + 1;
  }

  private int end(int gap) {
    return gap == marks.length ? text.length() : marks[gap];
  }

  private static int[] step(int[] known, int[][] costs, boolean forward) {
    int[] next = new int[DEPTHS];
    Arrays.fill(next, IMPOSSIBLE);
    for (int near = 0; near < DEPTHS; near++) {
      for (int far = 0; far < DEPTHS; far++) {
        next[far] =
            Math.min(next[far], known[near] + (forward ? costs[near][far] : costs[far][near]));
      }
    }
    return next;
  }

  private static int[] outside() {
    int[] costs = impossible()[0];
    costs[0] = 0;
    return costs;
  }

  private static int[][] impossible() {
    int[][] costs = new int[DEPTHS][DEPTHS];
    Arrays.stream(costs).forEach(row -> Arrays.fill(row, IMPOSSIBLE));
    return costs;
  }
}
