package org.tabularium.web.pages;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.DlpGame;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.GameType;
import org.tabularium.rules.kinship.Relatives;
import org.tabularium.search.SearchResult;

/**
 * A game's page.
 *
 * @param dlp null until the DLP's database has been imported
 * @param earliest with {@code latest}, null where no record of the game has a year
 */
public record GameView(
    Game game,
    DlpGame.@Nullable Entry dlp,
    List<GameType> types,
    SearchResult found,
    SearchResult.@Nullable Hit earliest,
    SearchResult.@Nullable Hit latest,
    Charts charts,
    List<Branch> regions,
    List<Reconstruction> reconstructions,
    Relatives relatives) {}
