package org.tabularium.curation;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import org.tabularium.catalogue.Act;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Entries;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.Kind;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.Source;
import org.tabularium.catalogue.Sql;
import org.tabularium.curation.forms.EntryLayouts;
import org.tabularium.curation.forms.Links;
import org.tabularium.curation.forms.Section;
import org.tabularium.ingest.Citations;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Saves a curator's changes to games, sources or places. */
record EntrySubject(Kind kind, Entries entries, Catalogue catalogue, Sql sql)
    implements Subject<ObjectNode> {
  private static final int LONGEST_CITATION = 5_000;

  @Override
  public List<Section<ObjectNode>> layout() {
    return new EntryLayouts(new Links(sql), catalogue.gameTypes()).of(kind);
  }

  @Override
  public ObjectNode blank() {
    return switch (kind) {
      case GAME -> Entries.treeOf(Game.named("", ""));
      case SOURCE -> Entries.treeOf(new Source()).put("kind", "unparsed");
      default -> Entries.treeOf(new Place()).put("kind", "site");
    };
  }

  @Override
  public ObjectNode at(String key, int revision) {
    return entries.at(kind, key, revision);
  }

  @Override
  public String nameOf(String key, int revision) {
    return at(key, revision).path(kind == Kind.SOURCE ? "citation" : "name").asText();
  }

  @Override
  public ObjectNode restored(ObjectNode past, ObjectNode current) {
    if (past.hasNonNull("merged_into")) {
      throw new Refusal("That revision is a merge. Merge the two again instead.");
    }
    // The entry that took its place may have taken its DLP id too.
    if (current.hasNonNull("merged_into")) {
      past.setAll(current.deepCopy().retain("dlp_id"));
    }
    return past.setAll(current.deepCopy().retain("draft", "former_fingerprints"));
  }

  @Override
  public String save(ObjectNode before, int revision, ObjectNode after, Act act) {
    if (after.hasNonNull("merged_into")) {
      throw new Refusal(
          "This has been merged into "
              + kind.address(after.get("merged_into").asText())
              + ". Edit that instead.");
    }
    switch (kind) {
      case GAME -> completeGame(before, revision == 0, after, act);
      case SOURCE -> completeSource(before, revision == 0, after);
      default -> completePlace(revision == 0, after);
    }
    String key = after.path(kind.key).asText();
    if (after.path("draft").asBoolean() && isInPublicUse(key)) {
      throw new Objection(
          "draft", "A published record or ruleset links to it, so it cannot be a draft.");
    }
    entries.save(kind, after);
    return key;
  }

  private void completeGame(ObjectNode before, boolean isNew, ObjectNode game, Act act) {
    String name = required(game, "name", Limits.NAME_CHARACTERS);
    if (isNew) {
      game.put("slug", free("name", Identifiers.slugOrHash(name)));
    }
    if (game.hasNonNull("from_year") != game.hasNonNull("to_year")
        || game.path("from_year").asInt() > game.path("to_year").asInt()) {
      throw new Objection(
          "to_year", "Give both years or neither, the earlier first. Years BCE are negative.");
    }
    for (String other :
        sql.texts(
            "select name from game where dlp_id = ? and slug <> ?",
            game.path("dlp_id").asInt(),
            game.path("slug").asText())) {
      throw new Objection(
          "dlp_id",
          Words.quoted(other)
              + " has the Digital Ludeme Project's id "
              + game.path("dlp_id").asInt()
              + " already.");
    }
    if (Stream.of("description", "types")
        .anyMatch(column -> !before.path(column).equals(game.path(column)))) {
      game.put("described_by", act.author());
    }
  }

  private void completeSource(ObjectNode before, boolean isNew, ObjectNode source) {
    // A citation that was made from the parts goes on following them.
    if (!source.hasNonNull("citation")
        || source.get("citation").asText().equals(composed(before))) {
      source.put("citation", composed(source));
    }
    String citation = required(source, "citation", LONGEST_CITATION);
    Source parsed = Citations.parse(citation);
    for (String other :
        sql.texts(
            "select id from source where fingerprint = ? and id <> ?",
            parsed.fingerprint,
            source.path("id").asText(""))) {
      throw new Objection(
          "citation",
          "The source " + other + " has this citation already. If they are one work, merge them.");
    }
    if (isNew) {
      Entries.treeOf(parsed).properties().stream()
          .filter(
              part ->
                  !source.hasNonNull(part.getKey())
                      || source.get(part.getKey()).asText().equals("unparsed"))
          .forEach(part -> source.set(part.getKey(), part.getValue()));
      source.put(
          "id",
          entries.find(kind, parsed.id).isPresent()
              ? Identifiers.withHash(parsed.id, parsed.fingerprint)
              : parsed.id);
    } else if (!parsed.fingerprint.equals(before.path("fingerprint").asText())) {
      source.withArrayProperty("former_fingerprints").add(before.path("fingerprint"));
    }
    source.put("fingerprint", parsed.fingerprint);
  }

  private void completePlace(boolean isNew, ObjectNode place) {
    String name = required(place, "name", Limits.NAME_CHARACTERS);
    List<String> parents = place.path("parents").valueStream().map(JsonNode::asText).toList();
    if (parents.isEmpty() && !place.path("kind").asText().equals("region")) {
      throw new Objection("parents", "Say which place it lies within. Only a region stands alone.");
    }
    if (isNew) {
      String slug = Identifiers.slugOrHash(name);
      boolean namesake =
          !parents.isEmpty()
              && entries
                  .find(kind, slug)
                  .filter(other -> !other.path("parents").equals(place.path("parents")))
                  .isPresent();
      place.put(
          "slug",
          free("name", namesake ? Identifiers.slugOrHash(name + " " + parents.get(0)) : slug));
    }
    if (catalogue.places().withAncestors(parents).stream()
        .anyMatch(outer -> outer.slug.equals(place.path("slug").asText()))) {
      throw new Objection(
          "parents", "A place cannot lie within itself, or within a place that it takes in.");
    }
  }

  private boolean isInPublicUse(String key) {
    String link =
        kind == Kind.GAME ? "evidence_game where game_slug" : "evidence_source where source_id";
    return sql.one(
            "select exists (select from evidence where published and id in (select evidence_id from"
                + " "
                + link
                + " = ?))"
                + " or exists (select from ruleset_version where ? and game_slug = ?)",
            key,
            kind == Kind.GAME,
            key)
        .flag(0);
  }

  private String free(String field, String key) {
    if (entries.find(kind, key).isPresent()) {
      throw new Objection(
          field,
          "The archive has this "
              + kind.noun
              + " already, at "
              + kind.address(key)
              + ". If yours is another, add a word that tells them apart.");
    }
    return key;
  }

  private static String required(ObjectNode entry, String column, int longest) {
    String text = entry.path(column).asText("");
    if (text.isEmpty() || text.length() > longest) {
      throw new Objection(
          column, "Give a " + column + " of 1 to " + Words.count(longest, "character") + ".");
    }
    return text;
  }

  /** In the pattern of the citations that the archive began with. */
  private static String composed(ObjectNode source) {
    return Stream.of(
            joined(source, " ", "author", "year"),
            joined(source, "", "title"),
            Stream.of(joined(source, " ", "container", "volume"), joined(source, "", "pages"))
                .filter(part -> !part.isEmpty())
                .collect(joining(": ")),
            source.path("kind").asText().equals("fieldwork") && source.hasNonNull("author")
                ? "Unpublished fieldwork"
                : "",
            joined(source, ": ", "city", "publisher"),
            joined(source, "", "collection"),
            source.hasNonNull("box") ? "Box " + source.get("box").asText() : "",
            source.hasNonNull("object") ? "Object " + source.get("object").asText() : "")
        .filter(part -> !part.isEmpty())
        .map(part -> part.endsWith(".") ? part : part + ".")
        .collect(joining(" "));
  }

  private static String joined(ObjectNode source, String between, String... columns) {
    return Stream.of(columns)
        .filter(source::hasNonNull)
        .map(column -> source.get(column).asText())
        .collect(joining(between));
  }
}
