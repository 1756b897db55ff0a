package org.tabularium.ingest;

import jakarta.persistence.EntityManager;
import java.util.List;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.GameType;
import org.tabularium.catalogue.Place;
import org.tabularium.text.BundledData;
import org.tabularium.text.Node;

/** Loads the bundled places, game types and games. */
final class Vocabulary {
  private Vocabulary() {}

  static void load(EntityManager entities) {
    // One query for each table now spares one for each row that is merged.
    Place.listAll();
    GameType.listAll();
    BundledData.yaml("places.yaml")
        .entries()
        .forEach((slug, node) -> entities.merge(place(slug, node)));
    BundledData.yaml("game-types.yaml")
        .entries()
        .forEach((slug, node) -> entities.merge(gameType(slug, node)));
    Node games = BundledData.yaml("games.yaml").only("editor", "games");
    games
        .entries("games")
        .forEach((slug, node) -> entities.merge(game(slug, node, games.get("editor").text())));
    entities.flush();
  }

  private static Place place(String slug, Node node) {
    node.only("name", "kind", "code", "in", "aliases");
    var place = new Place();
    place.slug = slug;
    place.name = node.get("name").text();
    place.kind = node.get("kind").text();
    place.code = node.textOrNull("code");
    place.parents = node.texts("in");
    place.aliases = node.texts("aliases");
    return place;
  }

  private static GameType gameType(String slug, Node node) {
    node.only("name", "description", "in", "aliases");
    var type = new GameType();
    type.slug = slug;
    type.name = node.get("name").text();
    type.description = node.get("description").text();
    type.parents = node.texts("in");
    type.aliases = node.texts("aliases");
    return type;
  }

  private static Game game(String slug, Node node, String editor) {
    node.only(
        "name",
        "native-name",
        "aliases",
        "types",
        "dlp",
        "description",
        "origin",
        "place",
        "years",
        "reference");
    Game game = Game.named(slug, node.get("name").text());
    game.nativeName = node.textOrNull("native-name");
    game.aliases = node.texts("aliases");
    game.types = node.texts("types");
    game.dlpId = node.find("dlp").map(id -> id.integer(1, Integer.MAX_VALUE)).orElse(null);
    game.description = node.textOrNull("description");
    game.describedBy = editor;
    game.origin = node.textOrNull("origin");
    game.originPlace = node.textOrNull("place");
    List<Integer> years =
        node.list("years").stream().map(year -> year.integer(-9999, 9999)).toList();
    game.fromYear = years.isEmpty() ? null : years.get(0);
    game.toYear = years.isEmpty() ? null : years.get(years.size() - 1);
    game.reference = node.textOrNull("reference");
    return game;
  }
}
