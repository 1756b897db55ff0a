package org.tabularium.web.pages;

import java.util.List;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.GameType;
import org.tabularium.rules.kinship.Relatives;
import org.tabularium.search.SearchResult;

/** A game's page. */
public record GameView(
    Game game,
    List<GameType> types,
    SearchResult found,
    List<Branch> regions,
    List<Reconstruction> reconstructions,
    Relatives relatives) {}
