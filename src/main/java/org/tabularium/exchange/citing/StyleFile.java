package org.tabularium.exchange.citing;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.undercouch.citeproc.CSL;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** A packaged CSL style, as the processor must be given it. Nothing is ever fetched. */
final class StyleFile {
  /** A variable that no work here has. */
  private static final String ABSENT = "PMCID";

  private static final int MOST_SUGGESTED = 5;

  final String title;
  final String locale;
  private final Document xml;

  StyleFile(String id) {
    Document own = read(id).orElseThrow(() -> unknown(id));
    // Most journals' styles only name another that they follow.
    String parent = own.select("link[rel=independent-parent]").attr("href").replaceFirst(".*/", "");
    this.xml = parent.isEmpty() ? own : read(parent).orElseThrow(() -> unknown(parent));
    this.title = own.select("info > title").text();
    this.locale =
        Stream.of(own, xml)
            .map(file -> file.select("style").attr("default-locale"))
            .filter(tag -> CSL.class.getResource("/locales-" + tag + ".xml") != null)
            .findFirst()
            .orElse("en-US");
    xml.outputSettings().prettyPrint(false);
    // A title's language is not known, and English capitals would spoil a French or a German one.
    xml.select(
            "text[text-case=title]:is([variable=title], [variable=container-title],"
                + " [variable=collection-title])")
        .removeAttr("text-case");
  }

  boolean hasNotes() {
    return xml.select("style").attr("class").equals("note");
  }

  boolean hasBibliography() {
    return !xml.select("bibliography").isEmpty();
  }

  /** The processor does not weigh conditions on the citing itself, so they are settled here. */
  String text(boolean citedBefore, boolean withPages) {
    Document copy = xml.clone();
    Map.of(
            "position",
            citedBefore ? "subsequent" : "first",
            "locator",
            withPages ? "page" : "",
            "disambiguate",
            "false")
        .forEach(
            (condition, fact) ->
                copy.select(":is(if, else-if)[" + condition + "]")
                    .forEach(test -> settle(test, condition, fact)));
    return copy.outerHtml();
  }

  private static void settle(Element test, String condition, String fact) {
    List<String> asked = List.of(test.attr(condition).split(" ", -1));
    String match = test.hasAttr("match") ? test.attr("match") : "all";
    boolean decides =
        match.equals("all") ? !asked.stream().allMatch(fact::equals) : asked.contains(fact);
    test.removeAttr(condition).removeAttr("match");
    if (decides || test.attributesSize() == 0) {
      boolean holds = decides == match.equals("any");
      test.clearAttributes().attr("variable", ABSENT).attr("match", holds ? "none" : "all");
    } else {
      test.attr("match", match);
    }
  }

  private static Optional<Document> read(String id) {
    return Stream.of("/", "/dependent/")
        .filter(folder -> id.matches("[a-z0-9-]{1,150}"))
        .flatMap(folder -> Stream.ofNullable(CSL.class.getResource(folder + id + ".csl")))
        .findFirst()
        .map(
            url ->
                Uncheck.get(
                    () -> {
                      try (InputStream file = url.openStream()) {
                        return Jsoup.parse(
                            new String(file.readAllBytes(), UTF_8), Parser.xmlParser());
                      }
                    }));
  }

  private static Refusal unknown(String id) {
    List<String> like =
        Uncheck.get(CSL::getSupportedStyles).stream()
            .map(path -> path.replaceFirst(".*/", ""))
            .filter(other -> other.contains(id))
            .sorted(Comparator.comparingInt(String::length))
            .limit(MOST_SUGGESTED)
            .toList();
    return new Refusal(
        "There is no CSL style "
            + Words.quoted(id)
            + " here. An id is the last part of a style's address at zotero.org/styles, such as "
            + Words.series(like.isEmpty() ? List.of("antiquity", "mhra-notes") : like, "or")
            + ".");
  }
}
