package org.tabularium.catalogue.evidence;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.DateRange;
import org.tabularium.dates.Dates;
import org.tabularium.geography.Point;
import org.tabularium.language.LanguageTags;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/**
 * An evidence record, as it is stored and as each revision keeps it. The field names are part of
 * the stored format.
 */
public final class Evidence {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .setDefaultPropertyInclusion(JsonInclude.Include.NON_EMPTY)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);

  /** A run of transcribed lines in one language, which is a BCP 47 tag. */
  public record Passage(String language, String text) {
    public String languageName() {
      return LanguageTags.nameOf(language);
    }
  }

  /** Where in a source the evidence is. */
  public record Citation(String source, @Nullable String pages) {}

  /** A field that the file had and the catalogue has no place of its own for. */
  public record Field(String name, String value) {}

  /**
   * Lines of a transcription that say the same thing, each known by how it begins.
   *
   * @param starts by language; a language is absent where its text is lost
   */
  public record Parallel(String label, Map<String, String> starts) {}

  /**
   * A page's place in a diary. Days are written as the diarist does, month first: "2/11".
   *
   * @param name the diarist's and the year, as "Sackson.1967"
   * @param on the days on whose pages the text says that it goes on
   * @param from the days whose text it says that it continues
   */
  public record DiaryPage(String name, String day, List<String> on, List<String> from) {
    public DiaryPage {
      on = requireNonNullElse(on, List.of());
      from = requireNonNullElse(from, List.of());
    }

    /** The name of the volume that is so many years later. */
    public String volume(int yearsOn) {
      int dot = name.lastIndexOf('.');
      return name.substring(0, dot + 1) + (Integer.parseInt(name.substring(dot + 1)) + yearsOn);
    }

    /** A day with its year, which is this volume's unless it names another: "2/11/67". */
    public String withYear(String written) {
      return written.indexOf('/') == written.lastIndexOf('/')
          ? written + "/" + name.substring(name.length() - 2)
          : written;
    }
  }

  /**
   * Who gave a field its value: an imported file, or an editor.
   *
   * @param table a digest of a table's collection and columns, which outlasts a change of name
   */
  public record Credit(boolean editorial, String name, @Nullable String table) {
    public static Credit editor(String name) {
      return new Credit(true, name, null);
    }

    public boolean isSameOrigin(Credit other) {
      return editorial == other.editorial
          && (name.equals(other.name) || (table != null && table.equals(other.table)));
    }
  }

  /** A file that is attached. {@code width} and {@code height} are null for a PDF. */
  public record Scan(
      String sha256,
      String fileName,
      String mediaType,
      long size,
      @Nullable Integer width,
      @Nullable Integer height,
      @Nullable String caption,
      @Nullable String rights) {}

  public String id = "";

  /** True, or else null. */
  public @Nullable Boolean draft;

  /** Why it was withdrawn; null where it was not. */
  public @Nullable String withdrawn;

  public @Nullable String title;

  /** An editor's title, shown where the one received is unhelpful. */
  public @Nullable String heading;

  public @Nullable String type;
  public @Nullable DateRange date;
  public @Nullable Integer confidence;
  public @Nullable String confidenceBy;
  public List<String> uncertainty = List.of();

  /** The gaps that a curator has looked into and cannot fill, by the keys of {@link Gap}. */
  public List<String> notKnown = List.of();

  /** The compiler's summary of the rules. */
  public @Nullable String rules;

  /** The compiler's account of the evidence, which may quote the source. */
  public @Nullable String content;

  /** Whose words parts of the content are, where an editor has said. */
  public List<Span> spans = List.of();

  public List<Passage> transcription = List.of();
  public List<Parallel> parallel = List.of();

  public @Nullable DiaryPage diary;

  public List<String> games = List.of();
  public List<String> places = List.of();

  /** The place as the file gave it. */
  public @Nullable String location;

  /** Latitudes and longitudes as the file gave them. */
  public @Nullable String coordinates;

  public List<Point> points = List.of();

  public List<Citation> sources = List.of();
  public List<RecordLink> links = List.of();
  public Map<String, List<String>> social = Map.of();

  /** Who made the evidence itself. */
  public @Nullable String creator;

  /** Who wrote the record about it. */
  public @Nullable String compiler;

  public @Nullable String rights;
  public List<Field> fields = List.of();

  public List<Scan> scans = List.of();

  /** What editors and files remark. The history says who wrote each. */
  public List<String> notes = List.of();

  /** Notes that another archive's export named the authors of. */
  public List<Note> signedNotes = List.of();

  /** What the importer had to assume or could not read, by the field that it concerns. */
  public Map<String, String> dataNotes = Map.of();

  /** The origin of every field that {@link #credits} does not name. */
  public @Nullable Credit firstCredit;

  public Map<String, Credit> credits = Map.of();

  /** Reads a whole number from 0 to 100. {@code advice} ends the refusal of anything else. */
  public static int confidenceOf(String typed, String advice) {
    Matcher number = Pattern.compile("(100|\\d{1,2})(?:[.,]0+)? ?%?").matcher(typed.strip());
    if (!number.matches()) {
      throw new Refusal(
          "Confidence must be a whole number from 0 to 100, not " + Words.quoted(typed) + advice);
    }
    return Integer.parseInt(number.group(1));
  }

  /**
   * Whether anyone may read it. This alone decides, and queries go by the answer that is stored.
   */
  public boolean published() {
    return draft == null && withdrawn == null;
  }

  public Evidence copy() {
    return fromJson(toJson());
  }

  /** Keeps the text as typed, with a note of whatever was assumed. */
  public void readDate(String typed, DateOrder order) {
    Dates.Reading reading = Dates.read(typed, order);
    date = reading.range();
    if (reading.note() != null) {
      note("date", reading.note());
    }
  }

  /** Adds to the importer's note on a field. */
  public void note(String field, String note) {
    dataNotes = new TreeMap<>(dataNotes);
    dataNotes.merge(field, note, (earlier, later) -> earlier + " " + later);
  }

  public String toJson() {
    return Uncheck.get(() -> JSON.writeValueAsString(this));
  }

  /** The fields that have a value. */
  public ObjectNode toTree() {
    return JSON.valueToTree(this);
  }

  public static Evidence fromTree(JsonNode tree) {
    return JSON.convertValue(tree, Evidence.class);
  }

  public static Evidence fromJson(String json) {
    return Uncheck.get(() -> JSON.readValue(json, Evidence.class));
  }

  /**
   * The text of {@code rules}, {@code content} or {@code transcription}; empty where there is none.
   */
  public String text(String field) {
    return switch (field) {
      case "rules" -> requireNonNullElse(rules, "");
      case "content" -> requireNonNullElse(content, "");
      case "transcription" -> transcription.stream().map(Passage::text).collect(joining("\n"));
      default -> throw new IllegalArgumentException(field);
    };
  }

  public List<String> sourceIds() {
    return sources.stream().map(Citation::source).toList();
  }

  /** Each value of each kind of social context, under the kind's name. */
  public List<Field> socialContext() {
    return social.entrySet().stream()
        .flatMap(kind -> kind.getValue().stream().map(value -> new Field(kind.getKey(), value)))
        .toList();
  }

  /** The tags of the languages that a Language column or property names. */
  public List<String> statedLanguages() {
    return fields.stream()
        .filter(field -> field.name().toLowerCase(Locale.ROOT).endsWith("language"))
        .flatMap(field -> Stream.of(field.value().split("[;,|]", -1)))
        .flatMap(name -> LanguageTags.of(name).map(LanguageTags::primary).stream())
        .toList();
  }

  /** The editor who supplied a field, or null where it came from a file. */
  public @Nullable String editorOf(String field) {
    Credit credit = credits.get(field);
    return credit != null && credit.editorial() ? credit.name() : null;
  }

  /** Everyone who has supplied a field. */
  public List<String> editors() {
    return credits.values().stream()
        .filter(Credit::editorial)
        .map(Credit::name)
        .distinct()
        .sorted()
        .toList();
  }
}
