package org.tabularium.ingest.places;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.entry.Tree;

@QuarkusTest
class PlacerTest {
  @Inject Catalogue catalogue;

  private Placer.Placing place(String location, String coordinates) {
    return new Placer(catalogue.places()).place(location, coordinates);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ancient Egypt                        | egypt
          19 Cent China; Korea                 | china korea
          Made in: Sierra Leone (?)            | sierra-leone
          Thebes (Upper Egypt - archaic)       | thebes-egypt
          Memphis, Egypt                       | memphis-egypt
          Thebes, Greece                        | thebes-greece
          Tbilisi, Georgia                     | tbilisi
          Georgia, USA                         | georgia-united-states
          Moscow, Idaho | idaho
          Paris, Tenn. | tennessee
          London, Ontario                      | ontario
          Northern Ireland                     | northern-ireland
          Benin City                           | benin-city
          Accra; Ghana                         | accra
          St Lucia                             | saint-lucia
          Thebes                               |
          Georgia                              |
          Peru, Ind | indiana
          New London |
          Niger State                          |
          India (or Nepal?)                    |
          Египет | egypt
          Deutschland | germany
          Égypte | egypt
          Granada |
          Norfolk |
          England, Kent | england
          Oxford, Oxfordshire, England | oxford
          North Jersey |
          Milano (MI) |
          Torino, TO |
          Ireland (Republic) | ireland
          Hong Kong, China | hong-kong
          Peru (https://example.org/1) | peru
          Guinea, Papua New | papua-new-guinea
          Korea (South) | south-korea
          Carolina, North | north-carolina
          Iran, Islamic Republic of | iran
          Congo, Republic of the | republic-of-the-congo
          Gambia, The | gambia
          Washington, D.C. | washington-d-c
          Washington (State) | washington-state
          Washington |
          Spokane, Washington | washington-state
          Macon, Georgia | georgia-united-states
          Nashville, TN | tennessee
          Tunis, TN |
          Berlin, DE | berlin
          Perth, WA | western-australia
          India, Punjab | india
          Mali (Empire) |
          Niger (River) |
          Lebanon, Warrenshire |
          Peru, Queens |
          India, Nepal |
          United States, Ontario |
          Nowhere--Athens |
          Africa > Egypt > Cairo | cairo
          Giza (Memphis) | giza
          England (Liverpool or Bristol) | england
          Not on display                       |
          """)
  void aNameGivesItsPlaceOrNone(String name, String slugs) {
    Placer.Placing placing = place(name, null);
    assertThat(String.join(" ", placing.places())).isEqualTo(requireNonNullElse(slugs, ""));
    assertThat(placing.note() != null).isEqualTo(slugs == null || name.contains("?"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          29°50'59.34"N,  31°13'0.04"E | egypt
          34°42'53.11" N, 32°51'33.26" E | cyprus
          31°13′E 29°51′N   | egypt
          35.17, 33.87      | cyprus
          29,98; 31,13      | egypt
          37.35 23.47        | greece
          4.175, 73.509     | maldives
          -8.52, 179.2      | tuvalu
          -16.8, -179.99    | fiji
          66.0, -172.0      | russia
          -21.1, 55.5       | reunion
          4.9, -52.3        | french-guiana
          44.95, 34.1       | ukraine
          -29.6, 28.2       | lesotho
          1.3, 103.8; 3, 102 | singapore malaysia
          POINT (31.2 29.9) | egypt
          SRID=4326;POINT Z (31.2 29.9 20) | egypt
          MULTIPOINT ((103.8 1.3), (102 3)) | singapore malaysia
          {"type": "Point", "coordinates": [31.2, 29.9]} | egypt
          geo:29.9,31.2;u=35 | egypt
          (29.9, 31.2) | egypt
          east=31.2; north=29.9 | egypt
          Lat: 29.9 Long: 31.2 | egypt
          N 29° 54' E 31° 12' | egypt
          29 54 0 N 31 12 0 E | egypt
          5.15E1, -1.2e-2 | united-kingdom
          SRID=27700;POINT(31.2 29.9) |
          29,97 |
          40.75, –74.5 | united-states
          30, -40 |
          0, 0              |
          91, 10            |
          29°61'N, 31°0'E   |
          -29°N, 31°E       |
          """)
  void coordinatesGiveTheirCountryOrNone(String coordinates, String slugs) {
    assertThat(String.join(" ", place(null, coordinates).places()))
        .isEqualTo(requireNonNullElse(slugs, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          United States--Illinois--Rome | illinois | Rome
          Canada: Nova Scotia: Liverpool | nova-scotia | Liverpool
          North America > Canada > Paris | canada | Paris
          Mexico, Madrid | mexico | Madrid
          Rome, N.Y. | new-york | Rome
          Dublin, Ohio, USA | ohio | Dublin
          Lebanon, Ohio | ohio | Lebanon
          United States; Ohio; Athens | ohio | Athens
          Suse (Iran->Khuzistan) | iran | Suse
          Athens, Ohio, Greece | greece | Ohio
          Royal Cemetery (Ur) | ur | Royal Cemetery
          Egypt, Thebes, Asasif | thebes-egypt | Asasif
          """)
  void aPartThatIsNotKnownThereIsNamedInANote(String name, String slug, String part) {
    Placer.Placing placing = place(name, null);
    assertThat(placing.places()).containsExactly(slug);
    assertThat(placing.note()).contains('"' + part + '"');
  }

  @Test
  void onABorderTheNameDecidesAndWithoutOneThereIsANote() {
    assertThat(place("France", "49.04, 7.94").places()).containsExactly("france");
    assertThat(place(null, "49.04, 7.94").note()).contains("wrong side of the border");
  }

  @Test
  void coordinatesOverruleANamesake() {
    assertThat(place("Paris", "48.86, 2.35").places()).containsExactly("paris");
    assertThat(place("Paris", "33.66, -95.55").places()).containsExactly("united-states");
  }

  @Test
  void everyPlaceLiesInTheCountryThatHoldsItAndHasRealParents() {
    Tree<Place> places = catalogue.places();
    var gazetteer = new Gazetteer(places);
    var placer = new Placer(places);
    Map<String, String> elsewhere = new TreeMap<>();
    for (Place place : places.all()) {
      assertThat(places.all(place.parents)).as(place.slug).hasSameSizeAs(place.parents);
      Placer.Placing found = placer.place(null, place.latitude + ", " + place.longitude);
      gazetteer
          .countryOf(place)
          .filter(
              country ->
                  !found.places().contains(country.slug)
                      && !String.valueOf(found.note()).contains("so near " + country.name))
          .ifPresent(country -> elsewhere.put(place.slug, found.toString()));
    }
    assertThat(elsewhere).isEmpty();
  }

  @Test
  void anyTextGivesPlacesOrANote() {
    List<String> pieces =
        List.of(
            "Egypt", "Thebes", "north", "or", " ", ", ", ";", "(", ")", "?", ":", "-", "29", ".5",
            "°", "'", "\"", "N", "E", "999", "Ж");
    var placer = new Placer(catalogue.places());
    var random = new SplittableRandom(1967);
    for (int trial = 0; trial < 5_000; trial++) {
      String text =
          "1"
              + random
                  .ints(random.nextInt(1, 12), 0, pieces.size())
                  .mapToObj(pieces::get)
                  .collect(joining());
      for (Placer.Placing placing : List.of(placer.place(text, null), placer.place(null, text))) {
        assertThat(!placing.places().isEmpty() || placing.note() != null).as(text).isTrue();
      }
    }
  }
}
