package org.tabularium.web.pages.search;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.Day;
import org.tabularium.exchange.ExportFormat;
import org.tabularium.search.Search;
import org.tabularium.search.SearchRequest;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;
import org.tabularium.search.index.FacetValue;
import org.tabularium.text.Parameters;
import org.tabularium.text.Words;
import org.tabularium.web.pages.Choice;

/** The search page: what was found, and a link for every way to change the search. */
public final class SearchView {
  static final String PATH = "/search";

  /** How the records are shown. The list stands under the others as well. */
  enum Mode {
    LIST,
    MAP,
    TIMELINE,
    SPREAD
  }

  private final Parameters parameters;
  private final SearchRequest request;
  private final Search search;
  private final SearchResult found;
  private final List<NamedGame> games;
  private final Mode mode;
  private final List<FacetPanel> panels;

  SearchView(Parameters given, SearchRequest request, Search search, List<NamedGame> games) {
    this.games = games;
    this.parameters = given.with("page").with(FacetPanel.EXPANDED);
    this.request = request;
    this.search = search;
    this.found = search.find(request);
    this.mode = given.choice("view", Mode.LIST);
    this.panels =
        Stream.of(Facet.values())
            .map(facet -> new FacetPanel(facet, given, request, found, search))
            .toList();
  }

  public String text() {
    return request.text();
  }

  public SearchResult found() {
    return found;
  }

  public List<NamedGame> games() {
    return games;
  }

  public String mode() {
    return Words.key(mode);
  }

  public Charts charts() {
    return new Charts(parameters, request, search);
  }

  public Spreading spreading() {
    return new Spreading(parameters, request, search);
  }

  /** The words and filters, for a caption. */
  String subject() {
    return Stream.concat(
            Stream.of(text()).filter(words -> !words.isEmpty()).map(Words::quoted),
            inForce().stream().map(Choice::label))
        .collect(Collectors.joining("; "));
  }

  /** What the search box must carry along, so that new words keep the filters. */
  public List<Map.Entry<String, String>> hidden() {
    return parameters.with("q").pairs();
  }

  public List<Map.Entry<String, String>> hiddenBesideYears() {
    return parameters.with("from").with("to").pairs();
  }

  public String year(String end) {
    return requireNonNullElse(parameters.one(end), "");
  }

  public List<FacetPanel> panels() {
    return panels.stream().filter(panel -> !panel.values().isEmpty() || panel.isYears()).toList();
  }

  public @Nullable Choice correction() {
    String text = found.correction();
    return text == null || !games.isEmpty()
        ? null
        : new Choice(text, parameters.with("q", text).link(PATH), false);
  }

  /** The filters in force, each with the link that lifts it. */
  public List<Choice> inForce() {
    List<Choice> chips = new ArrayList<>();
    panels.forEach(panel -> chips.addAll(panel.chips()));
    Stream.ofNullable(request.fromYear())
        .forEach(year -> chips.add(lifting("from", "From " + Day.yearLabel(year))));
    Stream.ofNullable(request.toYear())
        .forEach(year -> chips.add(lifting("to", "Up to " + Day.yearLabel(year))));
    Stream.ofNullable(request.area())
        .forEach(
            area ->
                chips.add(
                    lifting(
                        "area", area.isPoint() ? "One spot on the map" : "An area of the map")));
    return chips;
  }

  public String unfiltered() {
    return new Parameters(Map.of("q", parameters.all("q")))
        .with("view", parameters.all("view").toArray(String[]::new))
        .link(PATH);
  }

  public List<Choice> modes() {
    return Stream.of(Mode.values())
        .map(
            each ->
                new Choice(
                    Words.capitalised(Words.key(each)),
                    parameters.with("view", each == Mode.LIST ? "" : Words.key(each)).link(PATH),
                    each == mode))
        .toList();
  }

  public List<Choice> orders() {
    return Stream.of(SearchRequest.Order.values())
        .map(
            order ->
                new Choice(
                    order == SearchRequest.Order.LATEST ? "latest first" : Words.key(order),
                    parameters.with("sort", Words.key(order)).link(PATH),
                    order == request.order()))
        .toList();
  }

  public List<Choice> exports() {
    return exports(
        Stream.of(ExportFormat.values())
            .filter(format -> !ExportFormat.REFERENCES.contains(format)),
        "");
  }

  /** {@code list} is the export's parameter, or nothing for both records and sources. */
  public List<Choice> references(String list) {
    return exports(ExportFormat.REFERENCES.stream(), list);
  }

  private List<Choice> exports(Stream<ExportFormat> formats, String list) {
    return formats
        .map(
            format ->
                new Choice(
                    format.label,
                    parameters
                        .with("view")
                        .with("size")
                        .with("periods")
                        .with("format", format.key())
                        .with("list", list)
                        .link("/api/v1/export"),
                    false))
        .toList();
  }

  /** Under a filter by type, the link to the records that it cannot speak for. Null for none. */
  public @Nullable Choice untyped() {
    List<String> types = request.filters().getOrDefault(Facet.GAME_TYPE, List.of());
    int untyped = found.countsByValue(Facet.GAME_TYPE).getOrDefault(FacetValue.UNCLASSIFIED, 0);
    return untyped == 0
            || types.stream().allMatch(type -> type.startsWith("-"))
            || types.contains(FacetValue.UNCLASSIFIED)
        ? null
        : new Choice(
            Words.count(untyped, "record") + (untyped == 1 ? " has" : " have") + " no game type",
            parameters.with(Facet.GAME_TYPE.parameter, FacetValue.UNCLASSIFIED).link(PATH),
            false);
  }

  public String address() {
    return parameters.link(PATH);
  }

  public Paging paging() {
    return Paging.of(request, found.total(), parameters, PATH);
  }

  private Choice lifting(String parameter, String label) {
    return new Choice(label, parameters.with(parameter).link(PATH), true);
  }
}
