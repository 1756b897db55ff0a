package org.tabularium.exchange.citing;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Provenance;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.reference.Name;
import org.tabularium.catalogue.reference.Names;
import org.tabularium.catalogue.reference.Parts;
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
    THESIS("thesis", "phdthesis", "THES", "Thesis"),
    DATASET("dataset", "misc", "DATA", "Dataset"),
    /** An ancient work, which is cited by passage. */
    CLASSIC("classic", "misc", "CLSWK", "CreativeWork"),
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
  private static final int LONGEST_QUERY = 80;

  public final String id;
  public final Type type;
  private final Map<String, String> texts = new LinkedHashMap<>();
  private List<Name> authors = List.of();
  private List<Name> editors = List.of();
  private List<Name> translators = List.of();
  private @Nullable Integer lastYear;

  /** The year, and perhaps the month and day. */
  private List<Integer> issued = List.of();

  private Work(String id, Type type) {
    this.id = id;
    this.type = type;
  }

  public static Work of(Source source) {
    Type type =
        switch (source.kind) {
          case "book" -> Type.BOOK;
          case "article" -> source.publisher == null ? Type.ARTICLE : Type.CHAPTER;
          case "chapter" -> Type.CHAPTER;
          case "thesis" -> Type.THESIS;
          case "dataset" -> Type.DATASET;
          case "webpage" -> Type.PAGE;
          case "classic" -> Type.CLASSIC;
          case "manuscript", "holding", "fieldwork" -> Type.MANUSCRIPT;
          default -> Type.WHOLE;
        };
    if (type == Type.WHOLE
        || (printable(source.title).isEmpty()
            && (type != Type.MANUSCRIPT || printable(source.collection).isEmpty()))) {
      return new Work(source.id, Type.WHOLE)
          .with("URL", citable(source.url))
          .with("title", source.citation);
    }
    var work = new Work(source.id, type).with("URL", citable(source.url));
    work.authors = Names.split(printable(source.author));
    work.editors = Names.split(printable(source.editor));
    work.translators = Names.split(printable(source.translator));
    work.issued = Stream.ofNullable(source.year).toList();
    work.lastYear = source.year == null ? null : source.lastYear;
    work.with("title", requireNonNullElse(source.title, source.citation))
        .with("collection-title", source.series)
        .with("edition", source.edition)
        // A style says for itself that a thesis is unpublished.
        .with("genre", Words.joined("", source.genre).replaceFirst("^Unpublished ", ""))
        .with("container-title", source.container)
        .with("volume", source.volume)
        .with("page", source.pages);
    Matcher numbered = Pattern.compile("(\\d+) ?\\(([^()]{1,12})\\)").matcher(work.text("volume"));
    if (numbered.matches()) {
      work.with("volume", numbered.group(1)).with("issue", numbered.group(2));
    }
    return type != Type.MANUSCRIPT
        ? work.with("publisher", Parts.withoutStop(Words.joined("", source.publisher)))
            .with("publisher-place", source.city)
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
    String sources =
        Words.joined(
            " ",
            new Provenance(evidence).citation(),
            record.sources().stream().map(LinkedRecord.Cited::inFull).collect(joining(" ")));
    Work work =
        page(record.id() + "-r" + record.revision(), record.heading(), made, site.link(record))
            .with("genre", "Evidence record " + record.id() + ", revision " + record.revision())
            .with("rights", evidence.rights)
            .with("note", sources.isEmpty() ? null : "Source: " + sources);
    boolean byCurator = evidence.firstCredit != null && evidence.firstCredit.editorial();
    work.authors = whole(evidence.compiler, byCurator ? Name.Kind.PERSON : Name.Kind.UNKNOWN);
    work.editors =
        record.editors().stream()
            .filter(editor -> !editor.equals(evidence.compiler))
            .map(editor -> Name.whole(editor, Name.Kind.PERSON))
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
    work.authors = whole(ruleset.heading().author(), Name.Kind.PERSON);
    return work;
  }

  public List<Name> authors() {
    return authors;
  }

  public List<Name> editors() {
    return editors;
  }

  List<Name> translators() {
    return translators;
  }

  /** Its first and last page, each empty where it is not given. */
  public List<String> pageRange() {
    String pages = text("page");
    return pages.matches("\\w+[-–]\\w+") ? List.of(pages.split("[-–]", -1)) : List.of(pages, "");
  }

  /** Whether no style could do better than its bare title, as for "Codex Borgia". */
  public boolean isGivenWhole() {
    return type == Type.WHOLE
        || (type == Type.MANUSCRIPT
            && authors.isEmpty()
            && issued.isEmpty()
            && text("archive").isEmpty());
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
    translators.forEach(name -> put(name, item.withArrayProperty("translator").addObject()));
    if (!issued.isEmpty()) {
      ArrayNode dates = item.putObject("issued").putArray("date-parts");
      issued.forEach(dates.addArray()::add);
      Optional.ofNullable(lastYear).ifPresent(year -> dates.addArray().add(year));
    }
    return item;
  }

  private static void put(Name name, ObjectNode into) {
    if (name.given() == null) {
      into.put("literal", name.family());
    } else {
      into.put("family", name.withoutParticle()).put("given", name.given());
      if (!name.particle().isEmpty()) {
        into.put("non-dropping-particle", name.particle());
      }
      Optional.ofNullable(name.suffix()).ifPresent(suffix -> into.put("suffix", suffix));
    }
  }

  private static List<Name> whole(@Nullable String name, Name.Kind unlessABody) {
    return Stream.ofNullable(name).map(text -> Name.whole(text, unlessABody)).toList();
  }

  /** A search's address, or a download's that expires, is no place to send a reader. */
  private static @Nullable String citable(@Nullable String url) {
    String query = url == null || !url.contains("?") ? "" : url.substring(url.indexOf('?'));
    return query.length() > LONGEST_QUERY
            || query.matches("(?i).*[?&](?:d?q|query\\w*|search\\w*)=.*")
        ? null
        : url == null ? null : url.replaceFirst("&referer=\\w+$", "");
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
    if (!printable(text).isEmpty()) {
      texts.put(variable, printable(text));
    }
    return this;
  }

  private static String printable(@Nullable String text) {
    return text == null ? "" : Words.squeeze(text.replaceAll("\\p{Cc}", " "));
  }
}
