package org.tabularium.ingest.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.text.BundledData;
import org.tabularium.text.Node;

/**
 * Whose types a game has: a curator's, or else the DLP's, or else those of {@code
 * data/typed-games.yaml}.
 */
public final class GameTyping {
  private final Tree<GameType> types;
  private final String editor;
  private final Map<Integer, List<String>> byDlpId = new HashMap<>();

  public GameTyping(Tree<GameType> types) {
    this.types = types;
    Node root = BundledData.yaml("typed-games.yaml").only("editor", "types");
    this.editor = root.get("editor").text();
    root.entries("types")
        .forEach(
            (type, games) ->
                games
                    .entries()
                    .forEach(
                        (id, name) ->
                            byDlpId
                                .computeIfAbsent(
                                    name.integer(id, 1, Integer.MAX_VALUE),
                                    unseen -> new ArrayList<>())
                                .add(type)));
  }

  /**
   * {@code categories} are the DLP's words for the game. Packaged types that only narrow them stay.
   */
  public void applyTo(Game game, List<String> categories) {
    if (game.edited.contains("types")) {
      return;
    }
    List<String> named =
        categories.stream()
            .flatMap(category -> types.resolve(category).stream())
            .map(term -> term.slug)
            .distinct()
            .toList();
    List<String> packaged = byDlpId.get(game.dlpId);
    if (packaged != null
        && named.isEmpty()
        && (game.types.isEmpty() || editor.equals(game.typedBy))) {
      game.types = List.copyOf(packaged);
      game.typedBy = editor;
    }
    if (named.isEmpty()) {
      return;
    }
    Set<GameType> theirs = Set.copyOf(types.withAncestors(named));
    Set<GameType> ours = Set.copyOf(types.withAncestors(game.types));
    if (ours.equals(theirs)) {
      game.typedBy = null;
    } else if (game.typedBy == null || !ours.containsAll(theirs)) {
      game.types = named;
      game.typedBy = null;
    }
  }
}
