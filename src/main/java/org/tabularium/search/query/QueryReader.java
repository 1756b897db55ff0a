package org.tabularium.search.query;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabularium.language.Splitter;
import org.tabularium.language.Word;
import org.tabularium.search.query.Expression.Kind;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Reads a search. Whatever is not syntax is text, so only a search past the limits is refused. */
public final class QueryReader {
  public static final int MOST_CHARACTERS = 500;
  private static final int MOST_WORDS = 50;
  private static final int MOST_INEXACT_WORDS = 10;
  private static final int DEEPEST = 10;

  /** Groups: a minus, a field, and then a phrase, a bracket or a run of anything else. */
  private static final Pattern PIECE =
      Pattern.compile(
          "((?<![^ (])-(?=[^ ]))?(?:([A-Za-z]+):(?=[^ ):]))?(\"[^\"]*\"|[()]|[^ ()\"]+|\")");

  private static final Pattern FUZZY = Pattern.compile(".*~([12]?)");

  private record Piece(boolean negated, @Nullable Set<SearchField> field, String text, int start) {
    boolean is(String syntax) {
      return text.equals(syntax)
          && (text.equals("(") || text.equals(")") || (!negated && field == null));
    }
  }

  private final List<Piece> pieces = new ArrayList<>();
  private int at;
  private int words;
  private int inexactWords;

  private QueryReader(String text) {
    int depth = 0;
    boolean balanced = true;
    for (Matcher found = PIECE.matcher(text); found.find(); ) {
      Set<SearchField> field =
          Optional.ofNullable(found.group(2))
              .map(SearchField::prefixed)
              .filter(named -> !named.isEmpty())
              .orElse(null);
      if (field == null && found.group(2) != null && !found.group(3).matches("[(\"].*")) {
        pieces.add(
            new Piece(
                found.group(1) != null,
                null,
                text.substring(found.start(2), found.end()),
                found.start(2)));
        continue;
      }
      if (field == null && found.group(2) != null) {
        pieces.add(new Piece(false, null, found.group(2), found.start(2)));
      }
      var piece = new Piece(found.group(1) != null, field, found.group(3), found.start(3));
      pieces.add(piece);
      depth += piece.is("(") ? 1 : piece.is(")") ? -1 : 0;
      balanced &= depth >= 0;
    }
    if (!balanced || depth != 0) {
      pieces.removeIf(piece -> piece.is("(") || piece.is(")"));
    }
  }

  /** The text that an expression's offsets refer to. */
  public static String tidy(String typed) {
    if (typed.length() > MOST_CHARACTERS) {
      throw tooLong();
    }
    return Splitter.joinDimensions(Words.squeeze(typed).replaceAll("[“”„‟«»]", "\""));
  }

  /** A blank search asks for everything, and one with no letter or digit for nothing. */
  public static Expression read(String typed) {
    String text = tidy(typed);
    return requireNonNullElse(
        new QueryReader(text).alternatives(null, 0),
        new Expression.Group(!text.isEmpty(), List.of()));
  }

  private @Nullable Expression alternatives(@Nullable Set<SearchField> field, int depth) {
    if (depth > DEEPEST) {
      throw new Refusal("A search may nest brackets at most " + DEEPEST + " deep.");
    }
    List<Expression> alternatives = new ArrayList<>();
    List<Expression> all = new ArrayList<>();
    while (at < pieces.size() && !pieces.get(at).is(")")) {
      if (!all.isEmpty() && isOperator("OR")) {
        alternatives.add(group(false, all));
        all = new ArrayList<>();
        at++;
      } else if (!all.isEmpty() && isOperator("AND")) {
        at++;
      } else {
        Optional.ofNullable(operand(field, depth)).ifPresent(all::add);
      }
    }
    if (!all.isEmpty()) {
      alternatives.add(group(false, all));
    }
    return alternatives.isEmpty() ? null : group(true, alternatives);
  }

  private @Nullable Expression operand(@Nullable Set<SearchField> outer, int depth) {
    boolean negated = false;
    for (; isOperator("NOT"); at++) {
      negated = !negated;
    }
    Piece piece = pieces.get(at++);
    Set<SearchField> field = piece.field() != null ? piece.field() : outer;
    Expression operand;
    if (piece.is("(")) {
      operand = alternatives(field, depth + 1);
      at++;
    } else {
      operand = leaf(piece, field);
    }
    return operand != null && negated != piece.negated() ? new Expression.Not(operand) : operand;
  }

  /** With nothing after it, an operator is a word like any other. */
  private boolean isOperator(String name) {
    return pieces.get(at).is(name) && at + 1 < pieces.size() && !pieces.get(at + 1).is(")");
  }

  private @Nullable Expression leaf(Piece piece, @Nullable Set<SearchField> field) {
    Matcher fuzzy = FUZZY.matcher(piece.text());
    String text = fuzzy.matches() ? piece.text().substring(0, fuzzy.start(1)) : piece.text();
    List<Word> found =
        Splitter.split(text).stream()
            .map(
                word ->
                    new Word(
                        word.form(),
                        word.start() + piece.start(),
                        word.end() + piece.start(),
                        word.position(),
                        word.compound()))
            .toList();
    if (found.isEmpty()) {
      return null;
    }
    words += found.get(found.size() - 1).position() + 1;
    boolean oneWord = found.stream().allMatch(word -> word.end() <= found.get(0).end());
    Kind kind =
        !oneWord
            ? Kind.PHRASE
            : fuzzy.matches() ? Kind.FUZZY : text.endsWith("*") ? Kind.PREFIX : Kind.PHRASE;
    if (words > MOST_WORDS) {
      throw tooLong();
    }
    if (kind != Kind.PHRASE && ++inexactWords > MOST_INEXACT_WORDS) {
      throw new Refusal("A search may have at most " + MOST_INEXACT_WORDS + " words with * or ~.");
    }
    int leeway =
        kind != Kind.FUZZY
            ? 0
            : !fuzzy.group(1).isEmpty()
                ? Integer.parseInt(fuzzy.group(1))
                : usualLeeway(found.get(0).form());
    return new Expression.Leaf(kind, fields(field, text), found, leeway);
  }

  /** Two letters of a short word are most of it. */
  public static int usualLeeway(String form) {
    return form.length() <= 5 ? 1 : 2;
  }

  private static Set<SearchField> fields(@Nullable Set<SearchField> field, String text) {
    if (field != null) {
      return field;
    }
    Set<SearchField> fields = SearchField.usual();
    if (text.matches(".*(?:\\d|\\w\\.\\w).*")) {
      fields.add(SearchField.ID);
    }
    if (text.contains(": ")) {
      fields.add(SearchField.HEADING);
    }
    return fields;
  }

  private static Expression group(boolean any, List<Expression> parts) {
    return parts.size() == 1 ? parts.get(0) : new Expression.Group(any, parts);
  }

  private static Refusal tooLong() {
    return new Refusal(
        "A search may have at most "
            + MOST_WORDS
            + " words and "
            + MOST_CHARACTERS
            + " characters.");
  }
}
