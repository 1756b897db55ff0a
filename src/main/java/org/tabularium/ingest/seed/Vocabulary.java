package org.tabularium.ingest.seed;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.entry.Entry;
import org.tabularium.catalogue.entry.EntryColumns;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Term;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.ingest.merge.GameTyping;
import org.tabularium.text.BundledData;
import org.tabularium.text.Node;

/** Loads the bundled places, game types and games. */
final class Vocabulary {
  private Vocabulary() {}

  static void load() {
    EntityManager entities = Place.getEntityManager();
    Map<String, Place> held = Entry.byKey(Place.<Place>listAll());
    Map<String, Game> heldGames = Entry.byKey(Game.<Game>listAll());
    // To merge what is not there costs a query for each row, and a new archive has hundreds.
    Consumer<Term> save = held.isEmpty() ? entities::persist : entities::merge;
    for (String file : List.of("places.yaml", "gazetteer.yaml")) {
      BundledData.yaml(file)
          .entries()
          .forEach(
              (slug, node) ->
                  save.accept(EntryColumns.withEditsOf(held.get(slug), place(slug, node))));
    }
    BundledData.yaml("game-types.yaml")
        .entries()
        .forEach((slug, node) -> save.accept(gameType(slug, node)));
    Node games = BundledData.yaml("games.yaml").only("editor", "games");
    games
        .entries("games")
        .forEach(
            (slug, node) -> {
              Game game = game(slug, node, games.get("editor").text());
              keepImported(game, heldGames);
              entities.merge(EntryColumns.withEditsOf(heldGames.get(slug), game));
            });
    var typing = new GameTyping(new Tree<>(GameType.<GameType>listAll()));
    Map<String, List<String>> categories =
        DlpGame.<DlpGame>listAll().stream()
            .collect(
                Collectors.toMap(entry -> entry.gameSlug, entry -> entry.entry().categories()));
    Game.<Game>listAll()
        .forEach(game -> typing.applyTo(game, categories.getOrDefault(game.slug, List.of())));
    entities.flush();
  }

  /**
   * An import may have added names to a bundled game, or have brought the game before it was
   * bundled.
   */
  private static void keepImported(Game game, Map<String, Game> held) {
    for (Game other : held.values()) {
      if (other.slug.equals(game.slug)) {
        game.nativeName = game.nativeName == null ? other.nativeName : game.nativeName;
        game.dlpId = game.dlpId == null ? other.dlpId : game.dlpId;
        other.names().forEach(game::alsoCalled);
      } else if (game.dlpId != null && game.dlpId.equals(other.dlpId)) {
        if (other.edited.contains("dlp_id")) {
          game.dlpId = null;
        } else {
          other.dlpId = null;
          other.flush();
        }
      }
    }
  }

  private static Place place(String slug, Node node) {
    node.only("name", "kind", "code", "in", "at", "aliases", "needs-context");
    var place = new Place();
    place.slug = slug;
    place.name = node.get("name").text();
    place.kind = node.get("kind").text();
    place.code = node.textOrNull("code");
    place.parents = node.texts("in");
    place.aliases = node.texts("aliases");
    place.needsContext = node.find("needs-context").map(Node::flag).orElse(false);
    List<Double> at = node.get("at").numbers();
    place.latitude = at.get(0);
    place.longitude = at.get(1);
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
    game.typedBy = game.types.isEmpty() ? null : editor;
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
