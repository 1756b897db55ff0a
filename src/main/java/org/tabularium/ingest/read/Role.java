package org.tabularium.ingest.read;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.text.BundledData;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Node;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** What a column or a property can mean to a record. */
public enum Role {
  ID("id"),
  TITLE("title"),
  TYPE("type"),
  DATE("date"),
  DATE_FROM("dateFrom"),
  DATE_TO("dateTo"),
  ERA("era"),
  CONFIDENCE("confidence"),
  CONFIDENCE_BY("confidenceBy"),
  UNCERTAINTY("uncertainty"),
  RULES("rules"),
  CONTENT("content"),
  TRANSCRIPTION("transcription"),
  LANGUAGE("language"),
  GAME("game"),
  PLACE("place"),
  TOWN("town"),
  REGION("region"),
  COUNTRY("country"),
  COORDINATES("coordinates"),
  LATITUDE("latitude"),
  LONGITUDE("longitude"),
  SOURCE("source"),
  PAGES("pages"),
  CREATOR("creator"),
  COMPILER("compiler"),
  RIGHTS("rights"),
  NOTES("notes");

  private static final Pattern VOCABULARY =
      Pattern.compile("^(?:dublin core|dcterms|dct|dc|bibo) ");

  /** DSpace's language, as in "dc.title[en_US]". */
  private static final Pattern LANGUAGE_SUFFIX =
      Pattern.compile("(?<=\\S)\\[(?:[a-z]{2,3}(?:[-_][A-Za-z]{2,4})?|\\*)?]\\s*$");

  /** From {@code data/headers.yaml}, as keys. */
  private static final Map<Role, List<String>> HEADERS = new EnumMap<>(Role.class);

  private static final Map<String, Role> BY_HEADER = new HashMap<>();

  static {
    Node fields = BundledData.yaml("headers.yaml").get("fields");
    for (Role role : values()) {
      HEADERS.put(role, fields.texts(role.field).stream().map(Role::key).distinct().toList());
      role.headers().forEach(header -> BY_HEADER.put(header, role));
    }
  }

  /** Its name after {@code --map}. */
  public final String field;

  Role(String field) {
    this.field = field;
  }

  /** The {@link #key}s of the headers that are recognised, the surest first. */
  public List<String> headers() {
    return HEADERS.getOrDefault(this, List.of());
  }

  /** 0 for the surest header. */
  public int rank(String header) {
    return Math.max(0, headers().indexOf(key(header)));
  }

  public static Optional<Role> ofHeader(String header) {
    return Optional.ofNullable(BY_HEADER.get(key(header)));
  }

  /** What a header is recognised by: "dc.date.issued[en]" and "dateIssued" are alike. */
  public static String key(String header) {
    return plain(LANGUAGE_SUFFIX.matcher(header).replaceFirst("")).replace(" ", "");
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
