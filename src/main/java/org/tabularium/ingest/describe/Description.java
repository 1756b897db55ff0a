package org.tabularium.ingest.describe;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.dates.DateOrder;
import org.tabularium.geography.Coordinates;
import org.tabularium.ingest.read.Incoming;
import org.tabularium.ingest.read.Role;
import org.tabularium.text.Identifiers;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Fills a record from an item's or a row's properties. Whatever has no field is kept as it is. */
public final class Description {
  private static final Pattern LIST_OF_SOURCES =
      Pattern.compile(".*(?:sources|references|bibliography)");

  private final List<Property> left;
  private final Incoming record;
  private final Evidence evidence;

  private Description(List<Property> properties, Incoming record) {
    this.left = new ArrayList<>(properties);
    this.record = record;
    this.evidence = record.evidence;
    left.removeIf(property -> property.value().isBlank());
  }

  /** {@code unnamed} gives the end of the id where there is no identifier. */
  public static void fill(
      Incoming record,
      List<Property> properties,
      String collection,
      DateOrder order,
      Supplier<String> unnamed) {
    var description = new Description(properties, record);
    Evidence evidence = record.evidence;
    evidence.title = description.takeFirst(Role.TITLE).map(Words::squeeze).orElse(null);
    evidence.id =
        DiaryPages.id(evidence.title)
            .orElseGet(
                () ->
                    collection
                        + "."
                        + description
                            .peek(Role.ID)
                            .map(Description::identifier)
                            .orElseGet(unnamed));
    description.words();
    description.date(order);
    description.place();
    description.links();
    description.assessment();
    evidence.fields =
        description.left.stream()
            .map(rest -> new Evidence.Field(rest.name(), rest.value().strip()))
            .toList();
  }

  /** What the record would be with these, its private values among them. */
  public static Evidence supposing(
      List<Property> properties, String collection, DateOrder order, Supplier<String> unnamed) {
    var record = new Incoming(0, "");
    try {
      fill(record, properties, collection, order, unnamed);
    } catch (Refusal unread) {
      // A value that is left out is no reason to refuse the rest.
    }
    return record.evidence;
  }

  /** The end of a record's id. Some tools write the whole number 7 as 7.0. */
  public static String identifier(String typed) {
    return Identifiers.slugOrHash(Words.squeeze(typed).replaceFirst("^(\\d+)\\.0$", "$1"));
  }

  private void words() {
    evidence.type = joined(Role.TYPE, "; ").map(Words::squeeze).orElse(null);
    evidence.creator = joined(Role.CREATOR, "; ").orElse(null);
    evidence.compiler = joined(Role.COMPILER, "; ").orElse(null);
    evidence.rights = joined(Role.RIGHTS, "\n").orElse(null);
    evidence.content = joined(Role.CONTENT, "\n\n").orElse(null);
    evidence.rules = joined(Role.RULES, "\n\n").orElse(null);
    evidence.notes = values(Role.NOTES).toList();
    joined(Role.TRANSCRIPTION, "\n")
        .map(Repetition::once)
        .ifPresent(
            text ->
                evidence.transcription = Passages.passages(text, peek(Role.LANGUAGE).orElse("")));
  }

  private void date(DateOrder order) {
    takeFirst(Role.DATE)
        .or(
            () -> {
              Optional<String> from = takeFirst(Role.DATE_FROM);
              Optional<String> to = takeFirst(Role.DATE_TO);
              return from.equals(to)
                  ? from
                  : Optional.of((from.orElse("") + " - " + to.orElse("")).strip());
            })
        .map(this::withEra)
        .ifPresent(typed -> evidence.readDate(typed, order));
    DiaryPages.dateFromTitle(evidence);
  }

  /** An Era column may hold "Edo" as well as "BCE". */
  private String withEra(String date) {
    boolean bce =
        peek(Role.ERA).filter(era -> era.strip().matches("(?i)b\\.?c\\.?(?:e\\.?)?")).isPresent();
    return bce && !date.matches("(?is)-.*|.*b\\.?c.*") ? date + " BCE" : date;
  }

  private void place() {
    // Dublin Core's coverage is as often a time as a place.
    left.replaceAll(
        property ->
            property.role() == Role.PLACE
                    && Role.plain(property.name()).equals("coverage")
                    && property.value().matches("(?s).*\\d.*")
                ? new Property(property.name(), null, property.value())
                : property);
    String named = joined(Role.PLACE, "; ").orElse("");
    String location =
        Stream.concat(
                Stream.of(named),
                Stream.of(Role.TOWN, Role.REGION, Role.COUNTRY).flatMap(this::values))
            .filter(part -> !part.isEmpty())
            .distinct()
            .collect(joining(", "));
    evidence.coordinates =
        joined(Role.COORDINATES, "; ")
            .or(this::latitudeAndLongitude)
            .map(Words::squeeze)
            .orElse(null);
    locate(evidence, location);
  }

  /** Stores a text that may be either a name or coordinates. */
  public static void locate(Evidence evidence, String typed) {
    String text = Words.squeeze(typed);
    if (evidence.coordinates == null
        && (text.matches("[-+\\d. ]+°.*") || !Coordinates.read(text).isEmpty())) {
      evidence.coordinates = text;
    } else if (!text.isEmpty()) {
      evidence.location = text;
    }
  }

  private Optional<String> latitudeAndLongitude() {
    List<String> both =
        Stream.of(Role.LATITUDE, Role.LONGITUDE)
            .map(role -> takeFirst(role).orElse("").replace(',', '.'))
            .toList();
    return String.join("", both).isEmpty()
        ? Optional.empty()
        : Optional.of(String.join(", ", both));
  }

  private void links() {
    values(Role.GAME)
        .flatMap(names -> split(names, "[;|\\n]"))
        .forEach(name -> record.games.add(UnlinkedRecord.GameName.of(name)));
    // A semicolon may belong to a citation, so it parts two only under a heading in the plural.
    List<String> citations =
        take(Role.SOURCE).stream()
            .flatMap(
                cell ->
                    split(
                        cell.value(),
                        LIST_OF_SOURCES.matcher(Role.plain(cell.name())).matches()
                            ? "[;|]"
                            : " \\| "))
            .toList();
    String pages = citations.size() == 1 ? takeFirst(Role.PAGES).orElse(null) : null;
    citations.forEach(
        citation -> record.sources.add(new UnlinkedRecord.Cited(citation, pages, null, null)));
  }

  private void assessment() {
    evidence.uncertainty =
        values(Role.UNCERTAINTY).flatMap(reasons -> split(reasons, "[;|\\n]")).toList();
    takeFirst(Role.CONFIDENCE)
        .ifPresent(
            typed -> {
              evidence.confidence =
                  Evidence.confidenceOf(typed, "; --map confidence= keeps the column as text");
              evidence.confidenceBy = takeFirst(Role.CONFIDENCE_BY).orElse(evidence.compiler);
            });
  }

  private static Stream<String> split(String text, String separator) {
    return Stream.of(text.split(separator, -1)).map(Words::squeeze).filter(part -> !part.isEmpty());
  }

  private Optional<String> peek(Role role) {
    return left.stream()
        .filter(property -> property.role() == role)
        .map(Property::value)
        .findFirst();
  }

  private Optional<String> takeFirst(Role role) {
    Optional<Property> first =
        left.stream().filter(property -> property.role() == role).findFirst();
    first.ifPresent(left::remove);
    return first.map(property -> property.value().strip());
  }

  private List<Property> take(Role role) {
    List<Property> taken = left.stream().filter(property -> property.role() == role).toList();
    left.removeIf(property -> property.role() == role);
    return taken;
  }

  private Stream<String> values(Role role) {
    return take(role).stream().map(property -> property.value().strip()).distinct();
  }

  private Optional<String> joined(Role role, String between) {
    return Optional.of(values(role).collect(joining(between))).filter(text -> !text.isEmpty());
  }
}
