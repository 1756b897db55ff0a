package org.tabularium.ingest.merge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.text.BundledData;
import org.tabularium.text.Node;

/**
 * The types that the project gives to games of the DLP's database, from {@code
 * data/typed-games.yaml}.
 */
public record PackagedTypes(String editor, Map<Integer, List<String>> byDlpId) {
  public static PackagedTypes bundled() {
    Node root = BundledData.yaml("typed-games.yaml").only("editor", "types");
    Map<Integer, List<String>> byDlpId = new HashMap<>();
    root.entries("types")
        .forEach(
            (type, games) ->
                games
                    .entries()
                    .forEach(
                        (id, name) ->
                            byDlpId.merge(
                                name.integer(id, 1, Integer.MAX_VALUE),
                                List.of(type),
                                (held, added) ->
                                    Stream.concat(held.stream(), added.stream()).toList())));
    return new PackagedTypes(root.get("editor").text(), byDlpId);
  }

  /** Types a game, unless a file or a curator has. */
  public void applyTo(Game game) {
    List<String> types = byDlpId.get(game.dlpId);
    if (types != null
        && !game.edited.contains("types")
        && (game.types.isEmpty() || editor.equals(game.typedBy))) {
      game.types = types;
      game.typedBy = editor;
    }
  }
}
