package org.tabularium.web.api;

import static java.util.stream.Collectors.toMap;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.DlpGame;
import org.tabularium.catalogue.Game;
import org.tabularium.catalogue.Kind;
import org.tabularium.catalogue.NotHeld;
import org.tabularium.catalogue.Revision;
import org.tabularium.catalogue.RulesetLibrary;
import org.tabularium.catalogue.Source;
import org.tabularium.curation.Editing;
import org.tabularium.curation.forms.Difference;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.kinship.Relatives;
import org.tabularium.search.GameSummary;
import org.tabularium.search.Search;
import org.tabularium.search.SearchResult;
import org.tabularium.search.index.Facet;
import org.tabularium.web.Shelf;

/**
 * Games, game types, places and sources. Their records are a search, such as {@code
 * /evidence?game=senet}.
 */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class EntriesApi {
  public record GameListing(String slug, String name, List<String> types, int records) {}

  public record Relative(String game, String ruleset, String by, String how) {}

  /** {@code earliest} and {@code latest} are the ids of records. */
  public record GameJson(
      String slug,
      String name,
      @Nullable String nativeName,
      List<String> aliases,
      List<String> types,
      @Nullable Integer dlpId,
      @Nullable String description,
      @Nullable String describedBy,
      @Nullable String origin,
      @Nullable String originPlace,
      @Nullable Integer fromYear,
      @Nullable Integer toYear,
      @Nullable String reference,
      int records,
      @Nullable String earliest,
      @Nullable String latest,
      List<String> rulesets,
      List<Relative> relatives,
      DlpGame.@Nullable Entry dlp) {}

  public record GameTypeJson(
      String slug,
      String name,
      String description,
      List<String> parents,
      List<String> aliases,
      int records) {}

  public record PlaceJson(
      String slug,
      String name,
      String kind,
      @Nullable String code,
      List<String> parents,
      List<String> aliases,
      @Nullable Double latitude,
      @Nullable Double longitude,
      int records) {}

  public record SourceJson(
      String id,
      String citation,
      String kind,
      @Nullable String author,
      @Nullable Integer year,
      @Nullable String title,
      @Nullable String container,
      @Nullable String volume,
      @Nullable String pages,
      @Nullable String city,
      @Nullable String publisher,
      @Nullable String collection,
      @Nullable String box,
      @Nullable String object,
      @Nullable String url,
      @Nullable String note,
      int records) {}

  /** {@code changes} has each field that either revision has, as runs of text. */
  public record Comparison(int revision, int against, List<Difference> changes) {}

  private final Catalogue catalogue;
  private final Shelf shelf;
  private final Search search;
  private final RulesetLibrary rulesets;
  private final Editing editing;

  EntriesApi(
      Catalogue catalogue, Shelf shelf, Search search, RulesetLibrary rulesets, Editing editing) {
    this.catalogue = catalogue;
    this.shelf = shelf;
    this.search = search;
    this.rulesets = rulesets;
    this.editing = editing;
  }

  @GET
  @Path("games")
  public List<GameListing> games() {
    ToIntFunction<String> records = counts(Facet.GAME);
    return catalogue.games().stream()
        .map(
            game ->
                new GameListing(game.slug, game.name, game.types, records.applyAsInt(game.slug)))
        .toList();
  }

  @GET
  @Path("games/{slug}")
  public GameJson game(@RestPath String slug) {
    GameSummary view = GameSummary.of(shelf.game(slug), catalogue, rulesets, search);
    Game game = view.game();
    return new GameJson(
        game.slug,
        game.name,
        game.nativeName,
        game.aliases,
        game.types,
        game.dlpId,
        game.description,
        game.describedBy,
        game.origin,
        game.originPlace,
        game.fromYear,
        game.toYear,
        game.reference,
        view.found().total(),
        view.earliest() == null ? null : view.earliest().id(),
        view.latest() == null ? null : view.latest().id(),
        view.rulesets().stream().map(Ruleset::id).toList(),
        Stream.concat(
                relatives("board", view.relatives().byBoard()),
                relatives("mechanism", view.relatives().byMechanism()))
            .toList(),
        view.dlp());
  }

  @GET
  @Path("game-types")
  public List<GameTypeJson> gameTypes() {
    ToIntFunction<String> records = counts(Facet.GAME_TYPE);
    return catalogue.gameTypes().all().stream()
        .map(
            type ->
                new GameTypeJson(
                    type.slug,
                    type.name,
                    type.description,
                    type.parents,
                    type.aliases,
                    records.applyAsInt(type.slug)))
        .toList();
  }

  @GET
  @Path("places")
  public List<PlaceJson> places() {
    ToIntFunction<String> records = counts(Facet.REGION);
    return catalogue.places().all().stream()
        .map(
            place ->
                new PlaceJson(
                    place.slug,
                    place.name,
                    place.kind,
                    place.code,
                    place.parents,
                    place.aliases,
                    place.latitude,
                    place.longitude,
                    records.applyAsInt(place.slug)))
        .toList();
  }

  @GET
  @Path("places/{slug}")
  public PlaceJson place(@RestPath String slug) {
    return places().stream()
        .filter(place -> place.slug().equals(slug))
        .findFirst()
        .orElseThrow(() -> new NotHeld("place", slug));
  }

  @GET
  @Path("sources")
  public List<SourceJson> sources() {
    ToIntFunction<String> records = counts(Facet.SOURCE);
    return catalogue.sources().stream().map(source -> json(source, records)).toList();
  }

  @GET
  @Path("sources/{id}")
  public SourceJson source(@RestPath String id) {
    return json(shelf.source(id), counts(Facet.SOURCE));
  }

  /** The latest first. */
  @GET
  @Path("{kind:evidence|games|sources|places}/{key}/revisions")
  public List<Revision> revisions(@RestPath String kind, @RestPath String key) {
    return shelf.history(Kind.at(kind), key);
  }

  @GET
  @Path("{kind:evidence|games|sources|places}/{key}/revisions/{number}")
  public Comparison revision(
      @RestPath String kind, @RestPath String key, @RestPath int number, UriInfo uri) {
    int against = Shelf.against(revisions(kind, key), number, uri, key).number();
    return new Comparison(
        number,
        against,
        editing.compare(Kind.at(kind), key, against, number, shelf.showsEverything()));
  }

  private ToIntFunction<String> counts(Facet facet) {
    Map<String, Integer> counts =
        search.overview().counts(facet).stream()
            .collect(toMap(SearchResult.Count::value, SearchResult.Count::count));
    return value -> counts.getOrDefault(value, 0);
  }

  private static SourceJson json(Source source, ToIntFunction<String> records) {
    return new SourceJson(
        source.id,
        source.citation,
        source.kind,
        source.author,
        source.year,
        source.title,
        source.container,
        source.volume,
        source.pages,
        source.city,
        source.publisher,
        source.collection,
        source.box,
        source.object,
        source.url,
        source.note,
        records.applyAsInt(source.id));
  }

  private static Stream<Relative> relatives(String by, List<Relatives.Relative> relatives) {
    return relatives.stream()
        .map(
            relative ->
                new Relative(
                    relative.ruleset().heading().game(),
                    relative.ruleset().id(),
                    by,
                    relative.how()));
  }
}
