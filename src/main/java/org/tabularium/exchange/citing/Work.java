package org.tabularium.exchange.citing;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.format.Variant;
import org.tabularium.text.Sha256;
import org.tabularium.text.Words;

/** Something to cite. Its texts go by CSL's names for them. */
public final class Work {
  /** With its name in each format. */
  public enum Type {
    BOOK("book", "book", "BOOK", "Book"),
    ARTICLE("article-journal", "article", "JOUR", "ScholarlyArticle"),
    CHAPTER("chapter", "incollection", "CHAP", "Chapter"),
    MANUSCRIPT("manuscript", "unpublished", "MANSCPT", "Manuscript"),
    /** A citation that could not be split. Its title is the whole of it. */
    WHOLE("document", "misc", "GEN", "CreativeWork"),
    PAGE("webpage", "misc", "ELEC", "CreativeWork");

    public final String csl;
    final String bibtex;
    final String ris;
    public final String schemaOrg;

    Type(String csl, String bibtex, String ris, String schemaOrg) {
      this.csl = csl;
      this.bibtex = bibtex;
      this.ris = ris;
      this.schemaOrg = schemaOrg;
    }
  }

  private static final String ARCHIVE = "Tabularium";

  public final String id;
  public final Type type;
  private final Map<String, String> texts = new LinkedHashMap<>();
  private List<Name> authors = List.of();
  private List<Name> editors = List.of();

  /** The year, and perhaps the month and day. */
  private List<Integer> issued = List.of();

  private Work(String id, Type type) {
    this.id = id;
    this.type = type;
  }

  public static Work of(Source source) {
    Type type =
        switch (source.kind) {
          case "book" -> source.title == null ? Type.WHOLE : Type.BOOK;
          case "article" ->
              source.title == null
                  ? Type.WHOLE
                  : source.publisher == null ? Type.ARTICLE : Type.CHAPTER;
          case "holding", "fieldwork" ->
              source.title == null && source.collection == null ? Type.WHOLE : Type.MANUSCRIPT;
          default -> Type.WHOLE;
        };
    var work = new Work(source.id, type).with("URL", source.url);
    if (type == Type.WHOLE) {
      return work.with("title", source.citation);
    }
    work.authors = Name.split(withoutStop(source.author));
    work.issued = Stream.ofNullable(source.year).toList();
    work.with("title", requireNonNullElse(source.title, source.citation))
        .with("container-title", source.container)
        .with("volume", source.volume)
        .with("page", source.pages);
    Matcher numbered = Pattern.compile("(\\d+) ?\\((\\d{1,3})\\)").matcher(work.text("volume"));
    if (numbered.matches()) {
      work.with("volume", numbered.group(1)).with("issue", numbered.group(2));
    }
    return type != Type.MANUSCRIPT
        ? work.with("publisher", withoutStop(source.publisher)).with("publisher-place", source.city)
        : work.with("genre", source.kind.equals("fieldwork") ? "Unpublished fieldwork" : null)
            .with("archive", Words.joined(", ", source.collection, source.publisher))
            .with(
                "archive_location",
                Words.joined(
                    ", ",
                    source.box == null ? null : "Box " + source.box,
                    source.object == null ? null : "Object " + source.object))
            .with("archive-place", source.city);
  }

  /** {@code made} is when this revision was. */
  public static Work of(LinkedRecord record, Instant made, Site site) {
    Evidence evidence = record.evidence();
    Work work =
        page(record.id() + "-r" + record.revision(), record.heading(), made, site.link(record))
            .with("genre", "Evidence record " + record.id() + ", revision " + record.revision())
            .with("rights", evidence.rights)
            .with(
                "note",
                record.sources().isEmpty()
                    ? null
                    : "Source: "
                        + record.sources().stream()
                            .map(LinkedRecord.Cited::inFull)
                            .collect(joining(" ")));
    work.authors = Name.whole(evidence.compiler);
    work.editors =
        evidence.editors().stream()
            .filter(editor -> !editor.equals(evidence.compiler))
            .map(editor -> new Name(editor, null))
            .toList();
    return work;
  }

  public static Work of(Variant variant, Instant published, String link) {
    Ruleset ruleset = variant.ruleset();
    String options = Words.settings(variant.choices());
    Work work =
        page(
                ruleset.id()
                    + "-v"
                    + ruleset.version()
                    + (options.isEmpty() ? "" : "-" + Sha256.of(options).substring(0, 6)),
                ruleset.name(),
                published,
                link)
            .with(
                "genre",
                "Playable reconstruction, version "
                    + ruleset.version()
                    + (options.isEmpty() ? "" : ", with " + options));
    work.authors = Name.whole(ruleset.heading().author());
    return work;
  }

  public List<Name> authors() {
    return authors;
  }

  public List<Name> editors() {
    return editors;
  }

  public List<Integer> issued() {
    return issued;
  }

  /** Empty where it has none. */
  public String text(String variable) {
    return texts.getOrDefault(variable, "");
  }

  /** "1911", "2026-12-25", or nothing. */
  public String date() {
    return issued.stream()
        .map(part -> String.format(Locale.ROOT, "%02d", part))
        .collect(joining("-"));
  }

  /** For formats with no field for rights. */
  String noteWithRights() {
    return Words.joined(
        " ", text("note"), text("rights").isEmpty() ? "" : "Rights: " + text("rights"));
  }

  ObjectNode cslJson() {
    ObjectNode item = JsonNodeFactory.instance.objectNode().put("id", id).put("type", type.csl);
    texts.forEach(item::put);
    item.remove("rights");
    if (!noteWithRights().isEmpty()) {
      item.put("note", noteWithRights());
    }
    authors.forEach(name -> put(name, item.withArrayProperty("author").addObject()));
    editors.forEach(name -> put(name, item.withArrayProperty("editor").addObject()));
    if (!issued.isEmpty()) {
      issued.forEach(item.putObject("issued").putArray("date-parts").addArray()::add);
    }
    return item;
  }

  private static void put(Name name, ObjectNode into) {
    if (name.given() == null) {
      into.put("literal", name.family());
    } else {
      into.put("family", name.family()).put("given", name.given());
    }
  }

  private static Work page(String id, String title, Instant made, String link) {
    Work work =
        new Work(id, Type.PAGE)
            .with("title", title)
            .with("container-title", ARCHIVE)
            .with("URL", link);
    LocalDate day = LocalDate.ofInstant(made, ZoneOffset.UTC);
    work.issued = List.of(day.getYear(), day.getMonthValue(), day.getDayOfMonth());
    return work;
  }

  private Work with(String variable, @Nullable String text) {
    if (text != null && !text.isBlank()) {
      texts.put(variable, Words.squeeze(text.replaceAll("\\p{Cc}", " ")));
    }
    return this;
  }

  /** The stop that ended a citation's part goes, but not that of "Co." or an initial. */
  private static @Nullable String withoutStop(@Nullable String part) {
    return part == null ? null : part.replaceFirst(",$|(?<=\\p{L}{4})\\.$", "");
  }
}
