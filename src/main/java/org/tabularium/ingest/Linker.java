package org.tabularium.ingest;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Evidence;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.Source;
import org.tabularium.catalogue.Tree;
import org.tabularium.text.Identifiers;

/**
 * Ties a file's names to the catalogue's games, places and sources, for the length of one import.
 */
final class Linker {
  private final Tree<Place> places;
  private final Map<String, String> gameSlugs = new HashMap<>();
  private final Map<String, Source> sources = new HashMap<>();
  private final Set<String> sourceIds = new HashSet<>();

  // Stored only once a record that is saved links to them, so a refused value leaves no orphan.
  private final Map<String, Game> newGames = new HashMap<>();
  private final Map<String, Source> newSources = new HashMap<>();

  Linker(Catalogue catalogue) {
    this.places = catalogue.places();
    List<Game> games = catalogue.games();
    games.forEach(game -> gameSlugs.put(game.slug, game.slug));
    games.forEach(
        game ->
            game.names()
                .forEach(name -> gameSlugs.putIfAbsent(Identifiers.slugOrHash(name), game.slug)));
    for (Source source : catalogue.sources()) {
      sources.put(source.fingerprint, source);
      sourceIds.add(source.id);
    }
  }

  Evidence link(Incoming incoming) {
    Evidence evidence = incoming.evidence();
    evidence.games = incoming.games().stream().map(this::game).distinct().toList();
    evidence.sources =
        incoming.citations().stream()
            .filter(citation -> !citation.isBlank())
            .map(this::source)
            .distinct()
            .map(
                source ->
                    new Evidence.Citation(
                        source.id, Citations.pages(source, evidence.text("content"))))
            .toList();
    if (evidence.location != null) {
      evidence.places =
          places.resolve(evidence.location).map(place -> List.of(place.slug)).orElse(List.of());
    }
    return evidence;
  }

  void storeWhatIsNewIn(Evidence evidence) {
    evidence.games.forEach(
        slug -> Optional.ofNullable(newGames.remove(slug)).ifPresent(game -> game.persist()));
    evidence.sources.forEach(
        citation ->
            Optional.ofNullable(newSources.remove(citation.source()))
                .ifPresent(source -> source.persist()));
  }

  private String game(String name) {
    return gameSlugs.computeIfAbsent(
        Identifiers.slugOrHash(name),
        slug -> {
          newGames.put(slug, Game.named(slug, name));
          return slug;
        });
  }

  private Source source(String citation) {
    return sources.computeIfAbsent(
        Citations.fingerprint(citation),
        fingerprint -> {
          Source source = Citations.parse(citation);
          if (!sourceIds.add(source.id)) {
            source.id = Identifiers.withHash(source.id, fingerprint);
          }
          newSources.put(source.id, source);
          return source;
        });
  }
}
