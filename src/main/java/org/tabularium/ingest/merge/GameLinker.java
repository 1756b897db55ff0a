package org.tabularium.ingest.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Tree;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.ingest.read.IncomingGame;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Words;

/** Ties a file's names for games to the catalogue's, for the length of one import. */
final class GameLinker {
  private final Tree<GameType> types;
  private final Map<String, Game> bySlug = new HashMap<>();
  private final Map<Integer, String> slugsByDlpId = new HashMap<>();
  private final Map<String, String> slugsByName = new HashMap<>();
  private final Map<String, Set<String>> slugsByAlias = new HashMap<>();

  /** Stored only once a record that is saved links to them, so a refused value leaves no orphan. */
  private final Set<String> unstored = new HashSet<>();

  GameLinker(List<Game> games, Tree<GameType> types) {
    this.types = types;
    games.forEach(game -> bySlug.put(game.slug, game));
    games.forEach(this::remember);
  }

  String slugOf(UnlinkedRecord.GameName game) {
    String key = key(game.name());
    String stated = game.slug() == null ? null : Identifiers.slugOrHash(game.slug());
    Set<String> byAlias = slugsByAlias.getOrDefault(key, Set.of());
    return Optional.ofNullable(slugsByDlpId.get(game.dlpId()))
        .or(() -> Optional.ofNullable(stated).filter(bySlug::containsKey))
        .or(() -> Optional.ofNullable(slugsByName.get(key)))
        .or(() -> Optional.of(key).filter(bySlug::containsKey))
        .or(
            () ->
                byAlias.stream().filter(only -> byAlias.size() == 1 && stated == null).findFirst())
        .map(this::survivor)
        .orElseGet(() -> create(requireNonNullElse(stated, key), game.name()).slug);
  }

  void storeNew(List<String> slugs, boolean draft) {
    for (String slug : slugs) {
      if (unstored.remove(slug)) {
        Game game = requireNonNull(bySlug.get(slug));
        game.draft = draft;
        game.persist();
      }
    }
  }

  /** Joins the DLP's games to ours, by its id or else by name, and adds the rest. */
  void describe(List<IncomingGame> described) {
    if (described.isEmpty()) {
      return;
    }
    // Those remembered may be detached by now, and changes to them would not be written.
    Game.<Game>listAll().forEach(game -> bySlug.put(game.slug, game));
    Map<String, DlpGame> entries = new HashMap<>();
    DlpGame.<DlpGame>listAll().forEach(entry -> entries.put(entry.gameSlug, entry));

    var typing = new GameTyping(types);
    for (IncomingGame incoming : described) {
      Game game = join(incoming);
      fill(game, incoming);
      typing.applyTo(game, incoming.entry().categories());
      remember(game);
      storeNew(List.of(game.slug), false);
      DlpGame entry = entries.computeIfAbsent(game.slug, unseen -> new DlpGame());
      entry.gameSlug = game.slug;
      entry.set(incoming.entry());
    }
    DlpGame.persist(entries.values());
  }

  private Game join(IncomingGame incoming) {
    String key = key(incoming.name());
    return Optional.ofNullable(slugsByDlpId.get(incoming.dlpId()))
        .map(bySlug::get)
        .or(
            () ->
                Optional.ofNullable(bySlug.get(slugsByName.getOrDefault(key, key)))
                    .filter(game -> game.dlpId == null && !game.edited.contains("dlp_id")))
        .orElseGet(
            () ->
                create(
                    bySlug.containsKey(key) ? key + "-" + incoming.dlpId() : key, incoming.name()));
  }

  private void fill(Game game, IncomingGame incoming) {
    game.dlpId = incoming.dlpId();
    game.draft = false;
    if (game.nativeName == null
        && !game.edited.contains("native_name")
        && !game.name.equals(incoming.nativeName())) {
      game.nativeName = incoming.nativeName();
    }
    Stream.of(
            Stream.of(incoming.name()),
            Stream.ofNullable(incoming.nativeName()),
            incoming.aliases().stream())
        .flatMap(names -> names)
        .forEach(game::alsoCalled);
  }

  private Game create(String slug, String name) {
    Game game = Game.named(slug, name);
    unstored.add(slug);
    remember(game);
    return game;
  }

  private void remember(Game game) {
    bySlug.put(game.slug, game);
    slugsByName.putIfAbsent(key(game.name), game.slug);
    game.names()
        .forEach(
            name ->
                slugsByAlias
                    .computeIfAbsent(key(name), unseen -> new HashSet<>())
                    .add(survivor(game.slug)));
    if (game.dlpId != null) {
      slugsByDlpId.put(game.dlpId, game.slug);
    }
  }

  private String survivor(String slug) {
    return requireNonNull(bySlug.get(slug)).presentKey();
  }

  private static String key(String name) {
    return Identifiers.slugOrHash(Words.squeeze(name).toLowerCase(Locale.ROOT));
  }
}
