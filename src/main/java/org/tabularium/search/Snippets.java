package org.tabularium.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tabularium.search.Matches.Match;
import org.tabularium.search.index.Text;
import org.tabularium.search.query.Expression;
import org.tabularium.search.words.Analysis;

/** Picks the words to show for each hit of one search. */
final class Snippets {
  private static final int LENGTH = 220;
  private static final int LEAD = 70;
  private static final int LONGEST_WORD = 30;
  private static final int MOST_STARTS_TRIED = 200;

  private final List<Matches> leaves = new ArrayList<>();

  Snippets(Expression expression) {
    expression.wanted().forEach(leaf -> leaves.add(new Matches(leaf, leaves.size())));
  }

  /** The stretch that has the most of the search's words, or else the record's opening. */
  Snippet of(List<Text> texts) {
    Text best = texts.get(0);
    List<Match> shown = List.of();
    long most = 0;
    for (int i = 0; i < texts.size() && most < leaves.size(); i++) {
      List<Match> matches = matches(texts.get(i));
      for (int first = 0;
          first < Math.min(matches.size(), MOST_STARTS_TRIED) && most < leaves.size();
          first++) {
        int limit = matches.get(first).start() + LENGTH - LEAD;
        List<Match> rest = matches.subList(first, matches.size());
        long variety =
            rest.stream()
                .takeWhile(match -> match.start() < limit)
                .mapToInt(Match::leaf)
                .distinct()
                .count();
        if (variety > most) {
          most = variety;
          best = texts.get(i);
          int from = matches.get(first).start() - LEAD;
          shown = matches.stream().dropWhile(match -> match.start() < from).toList();
        }
      }
    }
    return cut(best, shown);
  }

  private List<Match> matches(Text text) {
    List<Match> found = new ArrayList<>();
    if (leaves.stream().anyMatch(leaf -> leaf.concerns(text))) {
      Analysis analysis = text.analysed();
      leaves.stream()
          .filter(leaf -> leaf.concerns(text))
          .forEach(leaf -> leaf.find(analysis, found));
      found.sort(Comparator.comparingInt(Match::start).thenComparingInt(match -> -match.end()));
    }
    return found;
  }

  private static Snippet cut(Text source, List<Match> matches) {
    String text = source.words();
    int first = matches.isEmpty() ? 0 : matches.get(0).start();
    int start = first <= LEAD ? 0 : Math.min(first, edge(text, first - LEAD));
    int end = edge(text, start + LENGTH + (matches.size() > 1 ? LEAD : 0));
    List<Snippet.Part> parts = new ArrayList<>();
    int at = start;
    for (Match match : matches) {
      if (match.start() < end && match.end() > at) {
        String between = text.substring(at, Math.max(at, match.start()));
        parts.add(
            new Snippet.Part(
                parts.isEmpty() && start > 0 ? "… " + between.stripLeading() : between, false));
        parts.add(new Snippet.Part(text.substring(Math.max(at, match.start()), match.end()), true));
        at = match.end();
      }
    }
    end = Math.max(at, end);
    parts.add(
        new Snippet.Part(
            text.substring(at, end).stripTrailing() + (end < text.length() ? " …" : ""), false));
    return new Snippet(
        source.label(), source.language().equals("und") ? "en" : source.language(), parts);
  }

  /** The next space, or in text that has none, the nearest whole character. */
  private static int edge(String text, int near) {
    for (int at = near; at < near + LONGEST_WORD; at++) {
      if (at >= text.length() || Character.isWhitespace(text.charAt(at))) {
        return Math.min(at, text.length());
      }
    }
    return Character.isLowSurrogate(text.charAt(near)) ? near + 1 : near;
  }
}
