package org.tabularium.curation.edit;

import java.util.List;
import java.util.Objects;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Entries;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.revision.Attribution;
import org.tabularium.curation.forms.Section;
import org.tabularium.ingest.read.Limits;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Words;

final class GameEditor extends EntryEditor<Game> {
  private final Catalogue catalogue;
  private boolean restoring;

  GameEditor(Entries entries, Catalogue catalogue) {
    super(Game.class, entries);
    this.catalogue = catalogue;
  }

  @Override
  public List<Section<Game>> layout() {
    return layouts.game(catalogue.gameTypes());
  }

  @Override
  public Game blank() {
    return Game.named("", "");
  }

  @Override
  public Game restored(Game past, Game current) {
    restoring = true;
    if (past.types.equals(current.types)) {
      past.typedBy = current.typedBy;
    } else if (past.typedBy == null
        && !past.types.isEmpty()
        && (past.dlpId == null || past.edited.contains("types"))) {
      // Until schema 5, one editor was named for the description and the types.
      past.typedBy = past.describedBy;
    }
    return super.restored(past, current);
  }

  @Override
  void complete(Game before, Game game, boolean isNew, Attribution attribution) {
    require("name", game.name, Limits.NAME_CHARACTERS);
    if (isNew) {
      game.slug = free(Identifiers.slugOrHash(game.name));
    }
    if (game.fromYear == null
        ? game.toYear != null
        : game.toYear == null || game.fromYear > game.toYear) {
      throw new FieldError(
          "to_year", "Give both years or neither, the earlier first. Years BCE are negative.");
    }
    for (Game other : Game.<Game>list("dlpId = ?1 and slug <> ?2", game.dlpId, game.slug)) {
      throw new FieldError(
          "dlp_id",
          "%s has the Digital Ludeme Project's id %d already."
              .formatted(Words.quoted(other.name), game.dlpId));
    }
    // A restore brings back the editors of what it restores.
    if (!Objects.equals(before.description, game.description) && !restoring) {
      game.describedBy = attribution.author();
    }
    if (!before.types.equals(game.types) && !restoring) {
      game.typedBy = game.types.isEmpty() ? null : attribution.author();
    }
  }
}
