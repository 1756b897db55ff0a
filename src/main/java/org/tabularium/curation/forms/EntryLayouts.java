package org.tabularium.curation.forms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.entry.Citations;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Mergeable;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.geography.Coordinates;
import org.tabularium.geography.Point;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The fields of games, sources and places. */
public record EntryLayouts(Links links) {
  private static final int FARTHEST_YEAR = 9999;

  public List<Section<Game>> game(Tree<GameType> types) {
    Stream<String> typeChoices =
        types.all().stream()
            .flatMap(
                type ->
                    Stream.of(
                        type.slug,
                        types.withAncestors(List.of(type.slug)).stream()
                            .map(term -> term.name)
                            .reduce((inner, outer) -> outer + ": " + inner)
                            .orElseThrow()));
    Control typeChoice =
        Control.choice(
            "types",
            "Game types",
            Stream.concat(Stream.of("", ""), typeChoices).toArray(String[]::new));
    List<FormField<Game>> own =
        List.of(
            FormField.line(
                "name", "Name", "", it -> it.name, (it, text) -> it.name = orEmpty(text)),
            FormField.line(
                "native_name",
                "Native name",
                "",
                it -> it.nativeName,
                (it, text) -> it.nativeName = text),
            FormField.list(
                Control.line("aliases", "Also called"),
                "",
                it -> it.aliases,
                (it, all) -> it.aliases = all),
            FormField.list(typeChoice, "", it -> it.types, (it, all) -> it.types = all),
            FormField.single(
                Control.text("description", "Description"),
                "Shown as editorial, under your name.",
                it -> it.description,
                (it, text) -> it.description = text));
    List<FormField<Game>> reported =
        List.of(
            FormField.line(
                "origin",
                "Origin",
                "In their words. This is not evidence.",
                it -> it.origin,
                (it, text) -> it.origin = text),
            FormField.single(
                Control.picker("origin_place", "Place of origin", Kind.PLACE.path),
                "",
                it -> it.originPlace == null ? null : links.nameOf(Kind.PLACE, it.originPlace),
                (it, name) -> it.originPlace = name == null ? null : links.keyOf(Kind.PLACE, name)),
            year("from_year", "First year", it -> it.fromYear, (it, year) -> it.fromYear = year),
            year("to_year", "Last year", it -> it.toYear, (it, year) -> it.toYear = year),
            FormField.line(
                "reference",
                "Reference",
                "",
                it -> it.reference,
                (it, text) -> it.reference = text),
            FormField.number(
                Control.line("dlp_id", "Digital Ludeme Project's id"),
                "An import of its database joins games by this.",
                1,
                999_999,
                it -> it.dlpId,
                (it, id) -> it.dlpId = id));
    return List.of(
        new Section<>("The game", own),
        new Section<>("What reference works say", reported),
        visibility(Kind.GAME));
  }

  public List<Section<Source>> source() {
    Control kindChoice =
        Control.choice(
            "kind",
            "Kind",
            "unparsed",
            "Not stated",
            "book",
            "Book",
            "article",
            "Article",
            "chapter",
            "Chapter",
            "thesis",
            "Thesis",
            "dataset",
            "Dataset",
            "webpage",
            "Web page",
            "manuscript",
            "Manuscript",
            "classic",
            "Ancient work",
            "holding",
            "Archive or museum holding",
            "fieldwork",
            "Fieldwork");
    List<FormField<Source>> whole =
        List.of(
            FormField.single(
                kindChoice,
                "",
                it -> it.kind,
                (it, text) -> it.kind = requireNonNullElse(text, it.kind)),
            FormField.line(
                "citation",
                "Citation",
                "As a bibliography would give it. Leave it empty to have it made from the parts"
                    + " below.",
                it -> it.citation,
                (it, text) -> it.citation = orEmpty(text)),
            FormField.single(
                Control.text("note", "Note"),
                "For fieldwork: when and where it was done, with whom, and how it was recorded.",
                it -> it.note,
                (it, text) -> it.note = text));
    List<FormField<Source>> parts =
        List.of(
            FormField.line(
                "author",
                "Author",
                "Family name first: Hodson, T. C. Several: Petrie, W. and J. Quibell",
                it -> it.author,
                (it, text) -> it.author = text),
            FormField.line("editor", "Editor", "", it -> it.editor, (it, text) -> it.editor = text),
            FormField.line(
                "translator",
                "Translator",
                "",
                it -> it.translator,
                (it, text) -> it.translator = text),
            year("year", "Year", it -> it.year, (it, year) -> it.year = year),
            year(
                "lastYear",
                "Last year, if it took several",
                it -> it.lastYear,
                (it, year) -> it.lastYear = year),
            FormField.line("title", "Title", "", it -> it.title, (it, text) -> it.title = text),
            FormField.line(
                "container",
                "In journal or book",
                "",
                it -> it.container,
                (it, text) -> it.container = text),
            FormField.line("series", "Series", "", it -> it.series, (it, text) -> it.series = text),
            FormField.line(
                "edition", "Edition", "", it -> it.edition, (it, text) -> it.edition = text),
            FormField.line(
                "genre",
                "Kind of thesis",
                "Such as PhD dissertation.",
                it -> it.genre,
                (it, text) -> it.genre = text),
            FormField.line("volume", "Volume", "", it -> it.volume, (it, text) -> it.volume = text),
            FormField.line("pages", "Pages", "", it -> it.pages, (it, text) -> it.pages = text),
            FormField.line(
                "city", "City or place", "", it -> it.city, (it, text) -> it.city = text),
            FormField.line(
                "publisher",
                "Publisher or holder",
                "",
                it -> it.publisher,
                (it, text) -> it.publisher = text),
            FormField.line(
                "collection",
                "Collection",
                "",
                it -> it.collection,
                (it, text) -> it.collection = text),
            FormField.line("box", "Box", "", it -> it.box, (it, text) -> it.box = text),
            FormField.line("object", "Object", "", it -> it.object, (it, text) -> it.object = text),
            FormField.line("url", "Web address", "", it -> it.url, EntryLayouts::setUrl));
    return List.of(
        new Section<>("The source", whole),
        new Section<>("Its parts", parts),
        visibility(Kind.SOURCE));
  }

  public List<Section<Place>> place() {
    String[] kinds =
        Stream.of(
                "site town people area island realm state country subregion region".split(" ", -1))
            .flatMap(kind -> Stream.of(kind, Words.capitalised(kind)))
            .toArray(String[]::new);
    List<FormField<Place>> parts =
        List.of(
            FormField.line(
                "name", "Name", "", it -> it.name, (it, text) -> it.name = orEmpty(text)),
            FormField.single(
                Control.choice("kind", "Kind", kinds),
                "",
                it -> it.kind,
                (it, text) -> it.kind = requireNonNullElse(text, it.kind)),
            FormField.list(
                Control.picker("parents", "Lies within", Kind.PLACE.path),
                "A place may lie within several.",
                it -> links.namesOf(Kind.PLACE, it.parents),
                (it, names) -> it.parents = links.keysOf(Kind.PLACE, names)),
            FormField.list(
                Control.line("aliases", "Also called"),
                "Records that name it so are placed here, now and at later imports.",
                it -> it.aliases,
                (it, all) -> it.aliases = all),
            FormField.line(
                "middle",
                "Its middle",
                "Latitude and longitude, for the map: 25.51, 94.13.",
                EntryLayouts::middleOf,
                EntryLayouts::setMiddle),
            FormField.flag(
                Control.choice(
                    "needs_context",
                    "Namesakes",
                    "false",
                    "Its name alone is enough to find it",
                    "true",
                    "It has a namesake, so imports need its country too"),
                it -> it.needsContext,
                (it, needed) -> it.needsContext = needed),
            mergedInto(Kind.PLACE));
    return List.of(new Section<>("The place", parts));
  }

  private <T extends Mergeable> Section<T> visibility(Kind kind) {
    Control status =
        Control.choice(
            "draft",
            "Status",
            "false",
            "Published",
            "true",
            "Draft, until a published record links to it");
    return new Section<>(
        "Who may see it",
        List.of(
            FormField.flag(status, it -> it.draft, (it, draft) -> it.draft = draft),
            mergedInto(kind)));
  }

  private <T extends Entry> FormField<T> mergedInto(Kind kind) {
    return FormField.shown(
        "Merged into",
        it -> links.namesOf(kind, it.merged() ? List.of(it.presentKey()) : List.of()));
  }

  private static <T> FormField<T> year(
      String name,
      String label,
      Function<T, @Nullable Integer> read,
      BiConsumer<T, @Nullable Integer> write) {
    return FormField.number(
        Control.line(name, label), "", -FARTHEST_YEAR, FARTHEST_YEAR, read, write);
  }

  private static String orEmpty(@Nullable String text) {
    return requireNonNullElse(text, "");
  }

  private static void setUrl(Source source, @Nullable String url) {
    if (url != null && !Citations.isWebAddress(url)) {
      throw new Refusal("A web address begins with http:// or https://, and has no space.");
    }
    source.url = url;
  }

  private static String middleOf(Place place) {
    return Stream.of(place.latitude, place.longitude)
        .filter(Objects::nonNull)
        .map(degrees -> BigDecimal.valueOf(degrees).stripTrailingZeros().toPlainString())
        .collect(joining(", "));
  }

  private static void setMiddle(Place place, @Nullable String text) {
    List<Point> points = text == null ? List.of() : Coordinates.read(text);
    if (text != null && points.size() != 1) {
      throw new Refusal(Words.quoted(text) + " cannot be read as one latitude and longitude.");
    }
    place.latitude = points.isEmpty() ? null : Double.valueOf(points.get(0).latitude());
    place.longitude = points.isEmpty() ? null : Double.valueOf(points.get(0).longitude());
  }
}
