package org.tabularium.curation.forms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.GameType;
import org.tabularium.catalogue.Kind;
import org.tabularium.catalogue.Tree;
import org.tabularium.geography.Coordinates;
import org.tabularium.geography.Point;
import org.tabularium.ingest.Citations;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** The fields of games, sources and places, which are edited as their rows' JSON. */
public final class EntryLayouts {
  private static final int FARTHEST_YEAR = 9999;

  private final Links links;
  private final Tree<GameType> types;

  public EntryLayouts(Links links, Tree<GameType> types) {
    this.links = links;
    this.types = types;
  }

  public List<Section<ObjectNode>> of(Kind kind) {
    return kind == Kind.GAME ? game() : kind == Kind.SOURCE ? source() : place();
  }

  private List<Section<ObjectNode>> game() {
    Stream<String> typeChoices =
        types.all().stream()
            .flatMap(
                type ->
                    Stream.of(
                        type.slug,
                        types.withAncestors(List.of(type.slug)).stream()
                            .map(GameType::name)
                            .reduce((inner, outer) -> outer + ": " + inner)
                            .orElseThrow()));
    return List.of(
        new Section<>(
            "The game",
            List.of(
                line("name", "Name", ""),
                line("native_name", "Native name", ""),
                list(Box.line("aliases", "Also called"), "", name -> name, name -> name),
                list(
                    Box.choice(
                        "types",
                        "Game types",
                        Stream.concat(Stream.of("", ""), typeChoices).toArray(String[]::new)),
                    "",
                    slug -> slug,
                    slug -> slug),
                text(
                    Box.text("description", "Description"),
                    "Shown as editorial, under your name."))),
        new Section<>(
            "What reference works say",
            List.of(
                line("origin", "Origin", "In their words. This is not evidence."),
                Part.single(
                    Box.picker("origin_place", "Place of origin", Kind.PLACE.path),
                    "",
                    game ->
                        game.hasNonNull("origin_place")
                            ? links.nameOf(Kind.PLACE, game.get("origin_place").asText())
                            : null,
                    (game, name) ->
                        game.put(
                            "origin_place", name == null ? null : links.keyOf(Kind.PLACE, name))),
                year("from_year", "First year"),
                year("to_year", "Last year"),
                line("reference", "Reference", ""),
                number(
                    "dlp_id",
                    "Digital Ludeme Project's id",
                    "An import of its database joins games by this.",
                    1,
                    999_999))),
        visibility(Kind.GAME));
  }

  private List<Section<ObjectNode>> source() {
    return List.of(
        new Section<>(
            "The source",
            List.of(
                text(
                    Box.choice(
                        "kind",
                        "Kind",
                        "unparsed",
                        "Not stated",
                        "book",
                        "Book",
                        "article",
                        "Article or chapter",
                        "holding",
                        "Archive or museum holding",
                        "fieldwork",
                        "Fieldwork"),
                    ""),
                line(
                    "citation",
                    "Citation",
                    "As a bibliography would give it. Leave it empty to have it made from the parts"
                        + " below."),
                text(
                    Box.text("note", "Note"),
                    "For fieldwork: when and where it was done, with whom, and how it was"
                        + " recorded."))),
        new Section<>(
            "Its parts",
            List.of(
                line("author", "Author", "Family name first: Hodson, T. C."),
                year("year", "Year"),
                line("title", "Title", ""),
                line("container", "In journal or book", ""),
                line("volume", "Volume", ""),
                line("pages", "Pages", ""),
                line("city", "City or place", ""),
                line("publisher", "Publisher or holder", ""),
                line("collection", "Collection", ""),
                line("box", "Box", ""),
                line("object", "Object", ""),
                Part.single(
                    Box.line("url", "Web address"),
                    "",
                    source -> source.path("url").textValue(),
                    EntryLayouts::setUrl))),
        visibility(Kind.SOURCE));
  }

  private List<Section<ObjectNode>> place() {
    String[] kinds =
        Stream.of(
                "site",
                "town",
                "people",
                "area",
                "island",
                "realm",
                "state",
                "country",
                "subregion",
                "region")
            .flatMap(kind -> Stream.of(kind, Words.capitalised(kind)))
            .toArray(String[]::new);
    return List.of(
        new Section<>(
            "The place",
            List.of(
                line("name", "Name", ""),
                text(Box.choice("kind", "Kind", kinds), ""),
                list(
                    Box.picker("parents", "Lies within", Kind.PLACE.path),
                    "A place may lie within several.",
                    slug -> links.nameOf(Kind.PLACE, slug),
                    name -> links.keyOf(Kind.PLACE, name)),
                list(
                    Box.line("aliases", "Also called"),
                    "Imports find the place by these too.",
                    name -> name,
                    name -> name),
                Part.single(
                    Box.line("middle", "Its middle"),
                    "Latitude and longitude, for the map: 25.51, 94.13.",
                    place ->
                        place.hasNonNull("latitude")
                            ? place.get("latitude").asText()
                                + ", "
                                + place.path("longitude").asText()
                            : null,
                    EntryLayouts::setMiddle),
                flag(
                    "needs_context",
                    "Namesakes",
                    "Its name alone is enough to find it",
                    "It has a namesake, so imports need its country too"))));
  }

  private Section<ObjectNode> visibility(Kind kind) {
    return new Section<>(
        "Who may see it",
        List.of(
            flag("draft", "Status", "Published", "Draft, until a published record links to it"),
            Part.shown(
                "Merged into",
                entry ->
                    Stream.ofNullable(entry.path("merged_into").textValue())
                        .map(key -> links.nameOf(kind, key))
                        .toList())));
  }

  private static Part<ObjectNode> line(String column, String label, String hint) {
    return text(Box.line(column, label), hint);
  }

  private static Part<ObjectNode> text(Box box, String hint) {
    return Part.single(
        box,
        hint,
        entry -> entry.path(box.name()).textValue(),
        (entry, text) -> entry.put(box.name(), text));
  }

  private static Part<ObjectNode> list(
      Box box, String hint, UnaryOperator<String> shown, UnaryOperator<String> stored) {
    return Part.list(
        box,
        hint,
        entry -> entry.path(box.name()).valueStream().map(JsonNode::asText).map(shown).toList(),
        (entry, all) ->
            all.stream().map(stored).distinct().forEach(entry.putArray(box.name())::add));
  }

  private static Part<ObjectNode> flag(String column, String label, String no, String yes) {
    return Part.single(
        Box.choice(column, label, "false", no, "true", yes),
        "",
        entry -> String.valueOf(entry.path(column).asBoolean()),
        (entry, text) -> entry.put(column, "true".equals(text)));
  }

  private static Part<ObjectNode> year(String column, String label) {
    return number(column, label, "", -FARTHEST_YEAR, FARTHEST_YEAR);
  }

  private static Part<ObjectNode> number(
      String column, String label, String hint, int least, int most) {
    return Part.single(
        Box.line(column, label),
        hint,
        entry -> entry.hasNonNull(column) ? entry.get(column).asText() : null,
        (entry, text) -> {
          if (text != null
              && (!text.matches("-?[1-9]\\d{0,8}")
                  || Integer.parseInt(text) < least
                  || Integer.parseInt(text) > most)) {
            throw new Refusal(
                "This is a whole number from "
                    + least
                    + " to "
                    + most
                    + ", other than 0; not "
                    + Words.quoted(text)
                    + ".");
          }
          entry.put(column, text == null ? null : Integer.valueOf(text));
        });
  }

  private static void setUrl(ObjectNode source, @Nullable String url) {
    if (url != null && !Citations.isWebAddress(url)) {
      throw new Refusal("A web address begins with http:// or https://, and has no space.");
    }
    source.put("url", url);
  }

  private static void setMiddle(ObjectNode place, @Nullable String text) {
    List<Point> points = text == null ? List.of() : Coordinates.read(text);
    if (text != null && points.size() != 1) {
      throw new Refusal(Words.quoted(text) + " cannot be read as one latitude and longitude.");
    }
    place.put("latitude", points.isEmpty() ? null : Double.valueOf(points.get(0).latitude()));
    place.put("longitude", points.isEmpty() ? null : Double.valueOf(points.get(0).longitude()));
  }
}
