package org.tabularium.ingest.read;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** What a column or a property can mean to a record. */
public enum Role {
  ID(
      "id",
      "objectid, object id, identifier, id, museum number, accession number, accession no,"
          + " inventory number, inventory no, object number, object no, record id, catalogue"
          + " number, catalog number, catalogue no, shelfmark, reference number, ref no, number,"
          + " no, nr"),
  TITLE("title", "title, object title, name, object name, titel, titre, titulo, titolo"),
  TYPE("type", "type, evidence type, object type, item type, typ, tipo"),
  DATE(
      "date",
      "date, production date, date created, created, creation date, date made, dating, dates, year,"
          + " issued, date issued, datum, fecha, jahr"),
  DATE_FROM(
      "dateFrom",
      "date from, start date, date start, begin date, object begin date, earliest date, from year,"
          + " start year"),
  DATE_TO("dateTo", "date to, end date, date end, object end date, latest date, to year, end year"),
  ERA("era", "era, bc ad, ad bc, bce ce"),
  CONFIDENCE("confidence", "confidence"),
  CONFIDENCE_BY("confidenceBy", "confidence by, confidenceby"),
  UNCERTAINTY("uncertainty", "uncertainty, uncertainty factors, reasons for uncertainty"),
  RULES("rules", "rules, rules summary"),
  CONTENT("content", "content, description, abstract, summary, beschreibung, descripcion"),
  TRANSCRIPTION("transcription", "transcription, transcript, object transcript, full text"),
  LANGUAGE("language", "language"),
  GAME("game", "game, games, game name, spiel, jeu, juego"),
  PLACE(
      "place",
      "find spot, findspot, place found, production place, place of origin, place made, place,"
          + " places, spatial, spatial coverage, site, ort, fundort, lieu, lugar, location,"
          + " coverage"),
  TOWN("town", "city, town"),
  REGION("region", "state, province, region"),
  COUNTRY("country", "country, country of origin"),
  COORDINATES("coordinates", "coordinates, lat long, lat lon, latlong"),
  LATITUDE("latitude", "latitude, lat"),
  LONGITUDE("longitude", "longitude, long, lon, lng"),
  SOURCE(
      "source",
      "source, citation, bibliographic citation, bibliographiccitation, reference, sources,"
          + " references, bib references, bibliography, quelle, fuente"),
  PAGES("pages", "pages, page"),
  CREATOR("creator", "creator, author, maker, artist, producer name"),
  COMPILER("compiler", "compiler, compiled by"),
  RIGHTS("rights", "rights, license, licence, copyright"),
  NOTES("notes", "notes");

  private static final Pattern VOCABULARY =
      Pattern.compile("^(?:dublin core|dcterms|dct|dc|bibo) ");
  private static final Map<String, Role> BY_HEADER = new HashMap<>();

  static {
    for (Role role : values()) {
      role.headers().forEach(header -> BY_HEADER.put(header, role));
    }
  }

  /** Its name after {@code --map}. */
  public final String field;

  private final String headers;

  Role(String field, String headers) {
    this.field = field;
    this.headers = headers;
  }

  /** The headers that are recognised, the surest first. */
  public List<String> headers() {
    return List.of(headers.split(", ", -1));
  }

  /** 0 for the surest header. */
  public int rank(String header) {
    return Math.max(0, headers().indexOf(plain(header)));
  }

  public static Optional<Role> ofHeader(String header) {
    return Optional.ofNullable(BY_HEADER.get(plain(header)));
  }

  /** A header without its case, punctuation or vocabulary: "dcterms:Title" is "title". */
  public static String plain(String header) {
    if (header.isBlank() || header.length() > Limits.NAME_CHARACTERS) {
      return "";
    }
    String words =
        Identifiers.slugOrHash(Words.squeeze(header).toLowerCase(Locale.ROOT)).replace('-', ' ');
    return VOCABULARY.matcher(words).replaceFirst("");
  }

  /**
   * The role that {@code --map} names, by its own name or that of the record's field in the API.
   */
  public static Role ofField(String name) {
    String wanted =
        Map.of(
                "games",
                "game",
                "places",
                "place",
                "location",
                "place",
                "sources",
                "source",
                "identifier",
                "id",
                "description",
                "content")
            .getOrDefault(name.toLowerCase(Locale.ROOT), name);
    return Stream.of(values())
        .filter(role -> role.field.equalsIgnoreCase(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "unknown field "
                        + Words.quoted(name)
                        + "; use "
                        + Words.series(
                            Stream.of(values()).map(role -> role.field).toList(), "or")));
  }
}
