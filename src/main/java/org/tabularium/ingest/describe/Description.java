package org.tabularium.ingest.describe;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.UnlinkedRecord;
import org.tabularium.dates.DateOrder;
import org.tabularium.dates.DateRange;
import org.tabularium.dates.Dates;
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
        Stream.concat(
                description.left.stream().map(Description::field),
                description.languagesOfTaken(properties))
            .toList();
  }

  private static Evidence.Field field(Property rest) {
    // Evidence knows a stated language by the end of its name.
    String name =
        rest.role() == Role.LANGUAGE && !rest.name().toLowerCase(Locale.ROOT).endsWith("language")
            ? "Language"
            : rest.name();
    return new Evidence.Field(
        rest.language() == null || rest.role() == Role.LANGUAGE
            ? name
            : name + " [" + rest.language() + "]",
        rest.value().strip());
  }

  /** A title or a description has no place for its language, so that is a field of its own. */
  private Stream<Evidence.Field> languagesOfTaken(List<Property> all) {
    return all.stream()
        .filter(
            taken ->
                taken.language() != null
                    && taken.role() != Role.TRANSCRIPTION
                    && !taken.value().isBlank()
                    && !left.contains(taken))
        .map(
            taken ->
                new Evidence.Field(taken.name() + " language", String.valueOf(taken.language())))
        .distinct();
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
    Map<String, Set<String>> byLanguage = new LinkedHashMap<>();
    for (Property part : take(Role.TRANSCRIPTION)) {
      byLanguage
          .computeIfAbsent(
              requireNonNullElse(part.language(), peek(Role.LANGUAGE).orElse("")),
              unseen -> new LinkedHashSet<>())
          .add(part.value().strip());
    }
    evidence.transcription =
        byLanguage.entrySet().stream()
            .flatMap(
                texts ->
                    Passages.passages(
                        Repetition.once(String.join("\n", texts.getValue())), texts.getKey())
                        .stream())
            .toList();
  }

  private void date(DateOrder order) {
    DateRange stated = peek(Role.DATE).map(typed -> read(typed, order)).orElse(null);
    DateRange ends =
        stated == null
            ? null
            : ends(this::peek)
                .map(typed -> read(typed, order))
                .filter(range -> range.precision() != null)
                .orElse(null);
    // A start and an end stand in for a date that cannot be read, or that leaves out its era.
    boolean disagree =
        stated != null
            && ends != null
            && stated.from() != null
            && ends.to() != null
            && stated.from().year() > 0
            && ends.to().year() < 0;
    boolean byEnds = stated == null || disagree || (ends != null && stated.precision() == null);
    (byEnds ? ends(this::takeFirst) : takeFirst(Role.DATE))
        .map(this::withEra)
        .ifPresent(typed -> evidence.readDate(typed, order));
    if (disagree) {
      evidence.note("date", "Its start and end are BCE, and are followed rather than its date.");
    }
    DiaryPages.dateFromTitle(evidence);
  }

  private static Optional<String> ends(Function<Role, Optional<String>> value) {
    // AtoM lists a start and an end for each event, and the first is the making.
    Optional<String> from =
        value.apply(Role.DATE_FROM).map(cell -> cell.split("\\|", 2)[0].strip());
    Optional<String> to = value.apply(Role.DATE_TO).map(cell -> cell.split("\\|", 2)[0].strip());
    // After a minus sign, a hyphen would leave it unsure whether the end has one.
    String gap =
        from.filter(year -> year.startsWith("-")).isPresent() && to.isPresent() ? " / " : " - ";
    return from.equals(to) ? from : Optional.of((from.orElse("") + gap + to.orElse("")).strip());
  }

  private DateRange read(String date, DateOrder order) {
    return Dates.read(withEra(date), order).range();
  }

  private String withEra(String date) {
    return peek(Role.ERA).map(era -> Dates.inEra(date, era)).orElse(date);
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
    List<String> parts =
        Stream.concat(
                Stream.of(named),
                Stream.of(Role.TOWN, Role.REGION, Role.COUNTRY).flatMap(this::values))
            .filter(part -> !part.isEmpty())
            .distinct()
            .toList();
    // Columns may hold lists that run side by side: "Paris|London" and "France|England".
    List<String[]> lists = parts.stream().map(part -> part.split("\\|", -1)).toList();
    String location =
        lists.size() > 1 && lists.stream().allMatch(list -> list.length == lists.get(0).length)
            ? IntStream.range(0, lists.get(0).length)
                .mapToObj(i -> lists.stream().map(list -> list[i]).collect(joining(", ")))
                .collect(joining("; "))
            : String.join(", ", parts);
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
    List<Property> citations =
        take(Role.SOURCE).stream()
            .flatMap(
                cell ->
                    split(
                            cell.value(),
                            cell.link() == null
                                    && LIST_OF_SOURCES.matcher(Role.plain(cell.name())).matches()
                                ? "[;|]"
                                : " \\| ")
                        .map(citation -> cell.with(citation, cell.link())))
            .toList();
    String pages = citations.size() == 1 ? takeFirst(Role.PAGES).orElse(null) : null;
    citations.forEach(
        cited ->
            record.sources.add(new UnlinkedRecord.Cited(cited.value(), pages, cited.link(), null)));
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
