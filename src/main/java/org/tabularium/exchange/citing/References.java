package org.tabularium.exchange.citing;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.commons.text.translate.LookupTranslator;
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

  private References() {}

  public static String cslJson(Work work) {
    return work.cslJson().toString();
  }

  public static String bibtex(Work work) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("author", bibtex(work.authors()));
    fields.put("editor", bibtex(work.editors()));
    BiConsumer<String, String> put = (field, text) -> fields.put(field, TEX.translate(text));
    put.accept("title", work.text("title"));
    put.accept(
        work.type == Work.Type.ARTICLE
            ? "journal"
            : work.type == Work.Type.CHAPTER ? "booktitle" : "howpublished",
        work.text("container-title"));
    put.accept("volume", work.text("volume"));
    put.accept("number", work.text("issue"));
    put.accept("pages", work.text("page").replaceAll("[-–]+", "--"));
    put.accept("publisher", work.text("publisher"));
    put.accept("address", work.text("publisher-place"));
    put.accept("year", work.issued().stream().limit(1).map(String::valueOf).collect(joining()));
    put.accept("date", work.issued().size() > 1 ? work.date() : "");
    put.accept(
        "note",
        Words.joined(
            ", ",
            work.text("genre"),
            work.text("archive_location"),
            work.text("archive"),
            work.text("archive-place")));
    put.accept("annote", work.text("note"));
    put.accept("copyright", work.text("rights"));
    fields.put(
        "url", work.text("URL").replace("{", "%7B").replace("}", "%7D").replace("\\", "%5C"));
    return fields.entrySet().stream()
        .filter(field -> !field.getValue().isEmpty())
        .map(field -> "  " + field.getKey() + " = {" + field.getValue() + "}")
        .collect(joining(",\n", "@" + work.type.bibtex + "{" + work.id + ",\n", "\n}\n"));
  }

  public static String ris(Work work) {
    var lines = new StringBuilder();
    BiConsumer<String, String> put =
        (tag, text) ->
            lines.append(text.isEmpty() ? "" : tag + "  - " + Words.squeeze(text) + "\r\n");
    put.accept("TY", work.type.ris);
    work.authors().forEach(name -> put.accept("AU", name.inverted()));
    work.editors().forEach(name -> put.accept("ED", name.inverted()));
    put.accept("TI", work.text("title"));
    put.accept("T2", work.text("container-title"));
    put.accept("PY", work.issued().stream().limit(1).map(String::valueOf).collect(joining()));
    put.accept("DA", work.issued().size() > 1 ? work.date().replace('-', '/') + "/" : "");
    put.accept("VL", work.text("volume"));
    put.accept("IS", work.text("issue"));
    String[] pages =
        work.text("page").matches("\\w+[-–]\\w+")
            ? work.text("page").split("[-–]", -1)
            : new String[] {work.text("page"), ""};
    put.accept("SP", pages[0]);
    put.accept("EP", pages[1]);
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

  /** Braces keep a body's name from being split. */
  private static String bibtex(List<Name> names) {
    return names.stream()
        .map(
            name ->
                name.given() == null
                    ? "{" + TEX.translate(name.family()) + "}"
                    : TEX.translate(name.inverted()))
        .collect(joining(" and "));
  }
}
