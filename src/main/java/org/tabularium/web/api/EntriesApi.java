package org.tabularium.web.api;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.Witnesses;
import org.tabularium.catalogue.entry.DlpGame;
import org.tabularium.catalogue.entry.Game;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Kind;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Source;
import org.tabularium.catalogue.revision.Revision;
import org.tabularium.catalogue.ruleset.RulesetLibrary;
import org.tabularium.curation.edit.Editing;
import org.tabularium.curation.forms.FieldDiff;
import org.tabularium.rules.format.Ruleset;
import org.tabularium.rules.kinship.Relatives;
import org.tabularium.search.GameSummary;
import org.tabularium.search.Search;
import org.tabularium.search.index.Facet;
import org.tabularium.text.Parameters;
import org.tabularium.web.VisibleCatalogue;
import org.tabularium.web.crowd.Costly;

/**
 * Games, game types, places and sources. Their records are a search, such as {@code
 * /evidence?game=senet}.
 */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class EntriesApi {
  public record GameListing(String slug, String name, List<String> types, int records) {}

  /** {@code how} says what the games share, and {@code differs} what they do not. */
  public record Relative(
      String game,
      String ruleset,
      String by,
      String how,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String differs) {}

  /** {@code earliest} and {@code latest} are the ids of records. */
  public record GameJson(
      @JsonUnwrapped @JsonIgnoreProperties({"draft", "mergedInto", "edited"}) Game game,
      int records,
      int witnesses,
      @Nullable String earliest,
      @Nullable String latest,
      List<String> rulesets,
      List<Relative> relatives,
      DlpGame.@Nullable Entry dlp) {}

  public record GameTypeJson(@JsonUnwrapped GameType type, int records) {}

  public record PlaceJson(
      @JsonUnwrapped @JsonIgnoreProperties({"needsContext", "mergedInto", "edited"}) Place place,
      int records) {}

  public record SourceJson(
      @JsonUnwrapped
          @JsonIgnoreProperties({
            "draft",
            "mergedInto",
            "edited",
            "fingerprint",
            "formerFingerprints"
          })
          Source source,
      int records) {}

  /** {@code changes} has each field that either revision has, as runs of text. */
  public record Comparison(int revision, int against, List<FieldDiff> changes) {}

  @Inject Catalogue catalogue;
  @Inject VisibleCatalogue visible;
  @Inject Search search;
  @Inject Witnesses witnesses;
  @Inject RulesetLibrary rulesets;
  @Inject Editing editing;

  @GET
  @Path("games")
  @Costly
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
    GameSummary view = GameSummary.of(visible.game(slug), catalogue, rulesets, search);
    return new GameJson(
        view.game(),
        view.found().total(),
        Witnesses.count(slug, view.found().total(), witnesses.ofGame(slug)),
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
        .map(type -> new GameTypeJson(type, records.applyAsInt(type.slug)))
        .toList();
  }

  @GET
  @Path("places")
  @Costly
  public List<PlaceJson> places() {
    ToIntFunction<String> records = counts(Facet.REGION);
    return catalogue.places().all().stream()
        .map(place -> new PlaceJson(place, records.applyAsInt(place.slug)))
        .toList();
  }

  @GET
  @Path("places/{slug}")
  public PlaceJson place(@RestPath String slug) {
    return new PlaceJson(visible.place(slug), counts(Facet.REGION).applyAsInt(slug));
  }

  @GET
  @Path("sources")
  @Costly
  public List<SourceJson> sources() {
    ToIntFunction<String> records = counts(Facet.SOURCE);
    return catalogue.sources().stream()
        .map(source -> new SourceJson(source, records.applyAsInt(source.id)))
        .toList();
  }

  @GET
  @Path("sources/{id}")
  public SourceJson source(@RestPath String id) {
    return new SourceJson(visible.source(id), counts(Facet.SOURCE).applyAsInt(id));
  }

  /** The latest first. */
  @GET
  @Path("{kind:evidence|games|sources|places}/{key}/revisions")
  public List<Revision> revisions(@RestPath String kind, @RestPath String key) {
    return visible.history(Kind.fromString(kind), key);
  }

  @GET
  @Path("{kind:evidence|games|sources|places}/{key}/revisions/{number}")
  public Comparison revision(
      @RestPath String kind,
      @RestPath String key,
      @RestPath int number,
      @Context Parameters parameters) {
    int against = VisibleCatalogue.against(revisions(kind, key), number, parameters, key).number();
    return new Comparison(
        number,
        against,
        editing.compare(Kind.fromString(kind), key, against, number, visible.showsEverything()));
  }

  private ToIntFunction<String> counts(Facet facet) {
    Map<String, Integer> counts = search.overview().countsByValue(facet);
    return value -> counts.getOrDefault(value, 0);
  }

  private static Stream<Relative> relatives(String by, List<Relatives.Relative> relatives) {
    return relatives.stream()
        .map(
            relative ->
                new Relative(
                    relative.ruleset().heading().game(),
                    relative.ruleset().id(),
                    by,
                    relative.how(),
                    relative.differs()));
  }
}
