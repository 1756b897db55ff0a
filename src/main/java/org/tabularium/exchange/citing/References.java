package org.tabularium.exchange.citing;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.translate.LookupTranslator;
import org.tabularium.catalogue.reference.Name;
import org.tabularium.text.Words;

/** Works in the formats that reference managers read. */
public final class References {
  private static final LookupTranslator TEX =
      new LookupTranslator(
          Map.of(
              "\\",
              "\\textbackslash{}",
              "{",
              "\\textbraceleft{}",
              "}",
              "\\textbraceright{}",
              "&",
              "\\&",
              "%",
              "\\%",
              "$",
              "\\$",
              "#",
              "\\#",
              "_",
              "\\_",
              "~",
              "\\textasciitilde{}",
              "^",
              "\\textasciicircum{}"));

  private static final String ACCENTS = "\u0300\u0301\u0302\u0303\u0308\u030A\u030C\u0327";
  private static final String COMMANDS = "`'^~\"rvc";
  private static final Pattern ACCENTED =
      Pattern.compile("([A-Za-z])([" + ACCENTS + "])(?!\\p{M})");

  private References() {}

  public static String cslJson(Work work) {
    return work.cslJson().toString();
  }

  public static String bibtex(Work work) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("author", bibtex(work.authors()));
    fields.put("editor", bibtex(work.editors()));
    BiConsumer<String, String> put = (field, text) -> fields.put(field, TEX.translate(text));
    fields.put("translator", bibtex(work.translators()));
    if (work.authors().isEmpty()) {
      // BibTeX sorts and labels by this where there is no author.
      put.accept(
          "key",
          Stream.concat(work.editors().stream(), work.translators().stream())
              .map(Name::family)
              .findFirst()
              .orElse(work.text("title")));
    }
    // A second pair of braces keeps a style from lowering the capitals.
    fields.put("title", "{" + TEX.translate(work.text("title")) + "}");
    put.accept(
        work.type == Work.Type.ARTICLE
            ? "journal"
            : work.type == Work.Type.CHAPTER ? "booktitle" : "howpublished",
        work.text("container-title"));
    put.accept("series", work.text("collection-title"));
    put.accept("edition", work.text("edition").replaceFirst(" edition\\b", ""));
    put.accept("volume", work.text("volume"));
    put.accept("number", work.text("issue"));
    put.accept("pages", work.text("page").replaceAll("[-–]+", "--"));
    boolean thesis = work.type == Work.Type.THESIS;
    put.accept(
        thesis ? "school" : work.type == Work.Type.DATASET ? "howpublished" : "publisher",
        work.text("publisher"));
    fields.put(
        "type",
        thesis && !work.text("genre").isEmpty()
            ? "{" + TEX.translate(work.text("genre")) + "}"
            : "");
    put.accept("address", work.text("publisher-place"));
    put.accept("year", work.issued().stream().limit(1).map(String::valueOf).collect(joining()));
    put.accept("date", work.issued().size() > 1 ? work.date() : "");
    put.accept(
        "note",
        Words.joined(
            ", ",
            thesis ? "" : work.text("genre"),
            work.text("archive_location"),
            work.text("archive"),
            work.text("archive-place")));
    put.accept("annote", work.text("note"));
    put.accept("copyright", work.text("rights"));
    fields.put(
        "url", work.text("URL").replace("{", "%7B").replace("}", "%7D").replace("\\", "%5C"));
    String type =
        fields.getOrDefault("note", "").isEmpty() && work.type == Work.Type.MANUSCRIPT
            ? "misc"
            : work.type.bibtex;
    return fields.entrySet().stream()
        .filter(field -> !field.getValue().isEmpty())
        .map(field -> "  " + field.getKey() + " = {" + field.getValue() + "}")
        .collect(joining(",\n", "@" + type + "{" + work.id + ",\n", "\n}\n"));
  }

  public static String ris(Work work) {
    var lines = new StringBuilder();
    BiConsumer<String, String> put =
        (tag, text) ->
            lines.append(text.isEmpty() ? "" : tag + "  - " + Words.squeeze(text) + "\r\n");
    put.accept("TY", work.type.ris);
    work.authors().forEach(name -> put.accept("AU", name.inverted()));
    work.editors().forEach(name -> put.accept("ED", name.inverted()));
    work.translators().forEach(name -> put.accept("A4", name.inverted()));
    put.accept("TI", work.text("title"));
    put.accept("T2", work.text("container-title"));
    put.accept("T3", work.text("collection-title"));
    put.accept("ET", work.text("edition"));
    put.accept("PY", work.issued().stream().limit(1).map(String::valueOf).collect(joining()));
    put.accept("DA", work.issued().size() > 1 ? work.date().replace('-', '/') + "/" : "");
    put.accept("VL", work.text("volume"));
    put.accept("IS", work.text("issue"));
    put.accept("SP", work.pageRange().get(0));
    put.accept("EP", work.pageRange().get(1));
    put.accept("PB", work.text("publisher"));
    put.accept("CY", work.text("publisher-place") + work.text("archive-place"));
    put.accept("M3", work.text("genre"));
    put.accept("DB", work.text("archive"));
    put.accept("AN", work.text("archive_location"));
    put.accept("N1", work.noteWithRights());
    put.accept("UR", work.text("URL"));
    put.accept("ID", work.id);
    return lines.append("ER  - \r\n").toString();
  }

  private static String bibtex(List<Name> names) {
    return names.stream().map(References::bibtex).collect(joining(" and "));
  }

  /** Braces keep a body's name from being split, and spaces keep each initial. */
  private static String bibtex(Name name) {
    if (name.kind() == Name.Kind.OTHERS) {
      return "others";
    }
    return name.given() == null
        ? "{" + TEX.translate(name.family()) + "}"
        : accented(
            TEX.translate(
                Words.joined(
                    ", ",
                    name.family(),
                    name.suffix(),
                    name.given().replaceAll("\\.(?=\\p{Lu})", ". "))));
  }

  /** BibTeX shortens a name by bytes, which would cut an accented letter in two. */
  private static String accented(String name) {
    String marked =
        ACCENTED
            .matcher(Normalizer.normalize(name, Normalizer.Form.NFD))
            .replaceAll(
                letter ->
                    Matcher.quoteReplacement(
                        "{\\"
                            + COMMANDS.charAt(ACCENTS.indexOf(letter.group(2)))
                            + "{"
                            + letter.group(1)
                            + "}}"));
    return Normalizer.normalize(marked, Normalizer.Form.NFC);
  }
}
