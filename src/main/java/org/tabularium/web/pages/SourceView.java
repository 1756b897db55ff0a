package org.tabularium.web.pages;

import java.util.List;
import java.util.Map;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.Source;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;

/**
 * A source's page.
 *
 * @param pages by record, the pages that it cites
 * @param citingGames those whose entries in the DLP's database cite it
 */
public record SourceView(
    Source source,
    SearchResult found,
    Map<String, String> pages,
    Paging paging,
    List<Game> citingGames) {
  public Metadata metadata() {
    return Metadata.of(source);
  }

  public List<SearchResult.Count> attestedGames() {
    return found.counts(Facet.GAME);
  }
}
