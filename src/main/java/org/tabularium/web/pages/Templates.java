package org.tabularium.web.pages;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.GameType;
import org.tabularium.catalogue.Place;
import org.tabularium.catalogue.Revision;
import org.tabularium.catalogue.Source;
import org.tabularium.curation.forms.Difference;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.search.GameSummary;
import org.tabularium.search.SearchResult;

/** The page templates, checked against these types when the project is built. */
@CheckedTemplate(basePath = "", defaultName = CheckedTemplate.HYPHENATED_ELEMENT_NAME)
final class Templates {
  private Templates() {}

  static native TemplateInstance home(
      int total,
      boolean anyAccount,
      List<Branch> regions,
      List<Branch> gameTypes,
      List<GameCard> games);

  static native TemplateInstance search(SearchView view);

  static native TemplateInstance evidence(EvidenceView view);

  static native TemplateInstance games(List<GameCard> games, List<GameCard> others);

  static native TemplateInstance game(
      GameSummary view,
      List<GameType> types,
      Charts charts,
      List<Branch> regions,
      List<Reconstruction> reconstructions);

  static native TemplateInstance places(List<Branch> regions);

  static native TemplateInstance place(
      Place place,
      List<Place> trail,
      List<Branch> within,
      SearchResult found,
      List<SearchResult.Count> games,
      List<Game> reputed);

  static native TemplateInstance sources(List<Source> sources, Map<String, Integer> counts);

  static native TemplateInstance source(SourceView view);

  static native TemplateInstance searchHelp();

  static native TemplateInstance play(PlayView view, @Nullable Metadata metadata);

  static native TemplateInstance compare(ComparisonView view);

  static native TemplateInstance noComparison(Ruleset ruleset, List<Revision> versions);

  static native TemplateInstance cite(
      String noun, String address, Metadata cited, List<Metadata> sources);

  static native TemplateInstance embed(PlayView view);

  static native TemplateInstance diagram(Diagram diagram);

  static native TemplateInstance history(HistoryPages.Story story);

  static native TemplateInstance revision(
      HistoryPages.Story story, Revision shown, Revision other, List<Difference> differences);
}
