package org.tabularium.ingest.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeVisitor;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A saved page, and its text as a browser would copy it. Nothing in it is run or fetched. */
public final class Html implements NodeVisitor {
  private static final String FURNITURE =
      "script, style, noscript, template, nav, footer, select, button, svg";
  private static final Set<String> BLOCKS =
      Set.of(
          "div",
          "li",
          "dt",
          "dd",
          "tr",
          "section",
          "article",
          "header",
          "main",
          "pre",
          "textarea",
          "center",
          "ul",
          "ol",
          "dl");
  private static final Set<String> PARAGRAPHS =
      Set.of("p", "table", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6");
  private static final Set<String> OLD_TAGS =
      Set.of("font", "center", "big", "tt", "strike", "nobr");

  private final List<Line> lines = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();
  private int number = 1;
  private int preformatted;

  private Html() {}

  public static Document parse(InputFile file) throws IOException {
    String html = file.text();
    Document page =
        Parser.htmlParser()
            .setTrackPosition(true)
            .setMaxDepth(2 * Limits.NESTING)
            .parseInput(html, "");
    if (page.stream()
        .anyMatch(
            element -> element.childrenSize() == 0 && element.parents().size() > Limits.NESTING)) {
      throw new Refusal("the page is nested more than " + Limits.NESTING + " deep");
    }
    page.select(FURNITURE).remove();
    return page;
  }

  /** Refuses a page whose body was begun and never ended. */
  public static Document requireWhole(Document page) {
    Element body = page.body();
    if (body.sourceRange().isTracked()
        && !body.sourceRange().isImplicit()
        && body.endSourceRange().isImplicit()) {
      throw new Refusal("the page has no end; it is cut short");
    }
    return page;
  }

  /** Each line has the number of the line of the file that it begins on. */
  public static List<Line> lines(Element element) {
    var text = new Html();
    element.traverse(text);
    text.endLine(false);
    return text.lines;
  }

  public static String text(Element element) {
    return Line.join(lines(element)).strip();
  }

  @Override
  public void head(Node node, int depth) {
    if (node instanceof TextNode text) {
      add(text);
    } else if (node instanceof Element element) {
      String tag = element.normalName();
      preformatted += isPreformatted(tag) ? 1 : 0;
      if (tag.equals("br")) {
        endLine(true);
      } else if (!element.tag().isKnownTag() && !OLD_TAGS.contains(tag) && tag.matches("[^-:]+")) {
        // The Ludii Portal prints an editor's angle brackets, as in "subradic<t>e", unescaped.
        line.append('<').append(tag).append('>');
      } else {
        edge(tag);
      }
    }
  }

  @Override
  public void tail(Node node, int depth) {
    if (node instanceof Element element) {
      preformatted -= isPreformatted(element.normalName()) ? 1 : 0;
      edge(element.normalName());
    }
  }

  private void add(TextNode node) {
    int first = Math.max(1, node.sourceRange().start().lineNumber());
    String[] parts = node.getWholeText().split("\n", -1);
    for (int i = 0; i < parts.length; i++) {
      if (i > 0 && preformatted > 0) {
        endLine(true);
      }
      if (!parts[i].isBlank() && line.chars().allMatch(Character::isWhitespace)) {
        number = first + i;
      }
      line.append(i > 0 ? " " : "").append(parts[i]);
    }
  }

  private void edge(String tag) {
    if (tag.equals("td") || tag.equals("th")) {
      line.append(' ');
    } else if (BLOCKS.contains(tag) || PARAGRAPHS.contains(tag)) {
      endLine(false);
      endLine(
          PARAGRAPHS.contains(tag)
              && !lines.isEmpty()
              && !lines.get(lines.size() - 1).text().isEmpty());
    }
  }

  private void endLine(boolean evenIfEmpty) {
    String text = Words.tidy(Words.squeeze(line.toString()));
    if (evenIfEmpty || !text.isEmpty()) {
      lines.add(new Line(number, text));
    }
    line.setLength(0);
  }

  private static boolean isPreformatted(String tag) {
    return tag.equals("pre") || tag.equals("textarea");
  }
}
