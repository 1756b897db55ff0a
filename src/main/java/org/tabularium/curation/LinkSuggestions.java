package org.tabularium.curation;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.Catalogue;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Provenance;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.RecordLink;
import org.tabularium.catalogue.voice.Quotations;
import org.tabularium.language.Splitter;
import org.tabularium.storage.Sql;
import org.tabularium.text.Batches;
import org.tabularium.text.Words;

/**
 * Links between records that their own words point to. Nothing is linked until a curator says so.
 */
@ApplicationScoped
@Transactional
public class LinkSuggestions {
  private static final String VERBS =
      "repeats|copies|reproduces|paraphrases|follows|(?:incorrectly )?(?:cites|quotes)|corrects";
  private static final String NAME = "\\p{Lu}[\\p{L}'’-]+";

  /** "Murray 1951: 106 repeats Ludovisi's description." */
  private static final Pattern CLAIM =
      Pattern.compile(
          "("
              + NAME
              + ")(?: et al\\.?)? \\(?(\\d{4})[a-z]?(?::? ?[\\d–, -]{1,30})?\\)? ?(?:merely |simply"
              + " |largely )?("
              + VERBS
              + ") ("
              + NAME
              + ")[^.\\n]{0,80}");

  private static final Pattern NUMBER_FIELD =
      Pattern.compile("(?i)(?:museum|reg(?:istration)?|accession|inventory|bm/big) n.*");
  private static final Set<String> IN_ANY_MUSEUMS_NAME =
      Set.of(
          "museum",
          "musee",
          "museo",
          "of",
          "du",
          "de",
          "the",
          "art",
          "national",
          "university",
          "archaeological",
          "royal");

  /** A link that one button makes. */
  public record Offer(LinkedRecord from, RecordLink link, LinkedRecord to) {}

  /**
   * What a record says, with the links that would follow. None may, where the other is not held.
   */
  public record Suggestion(LinkedRecord record, String ground, List<Offer> offers) {
    public boolean concerns(String game) {
      return Stream.concat(Stream.of(record), offers.stream().map(Offer::from))
          .anyMatch(each -> each.evidence().games.contains(game));
    }
  }

  private record Kept(String id, String museum, String number) {}

  @Inject Catalogue catalogue;
  @Inject Sql sql;

  public List<Suggestion> all() {
    return Stream.concat(claims(), sharedNumbers()).toList();
  }

  private Stream<Suggestion> claims() {
    return catalogue
        .anyRecords(
            sql.texts(
                "select id from evidence where document -> 'withdrawn' is null and document ->>"
                    + " 'content' ~ ? order by id limit 5000",
                "[0-9)] ?([a-z]+ )?(" + VERBS + ") [[:upper:]]"))
        .stream()
        .flatMap(
            record ->
                CLAIM
                    .matcher(new Quotations(record.evidence()).prose())
                    .results()
                    .flatMap(claim -> suggested(record, claim).stream()));
  }

  /**
   * Of its games' records, those that rest on the later author alone are linked to those that rest
   * on the earlier.
   */
  private Optional<Suggestion> suggested(LinkedRecord record, MatchResult claim) {
    String ground = "Its text says: " + Words.squeeze(claim.group()) + ".";
    Predicate<LinkedRecord> later =
        other -> cites(other, claim.group(1), Integer.valueOf(claim.group(2)));
    Predicate<LinkedRecord> earlier =
        other -> cites(other, claim.group(4).replaceFirst("['’]s$", ""), null);
    List<LinkedRecord> kin =
        catalogue.anyRecords(
            sql.texts(
                "select distinct evidence_id from evidence_game where game_slug = any(?) order by 1"
                    + " limit 5000",
                record.evidence().games));
    List<Offer> offers =
        kin.stream()
            .filter(later.and(earlier.negate()))
            .flatMap(
                copy ->
                    kin.stream()
                        .filter(
                            original ->
                                earlier.test(record)
                                    ? original.id().equals(record.id())
                                    : earlier.test(original) && copy.id().equals(record.id()))
                        .map(
                            original ->
                                new Offer(
                                    copy,
                                    new RecordLink(
                                        claim.group(3).equals("corrects")
                                            ? RecordLink.CORRECTS
                                            : RecordLink.REPEATS,
                                        original.id(),
                                        null),
                                    original)))
            .toList();
    List<Offer> open = offers.stream().filter(LinkSuggestions::isOpen).toList();
    return open.isEmpty() && !offers.isEmpty()
        ? Optional.empty()
        : Optional.of(new Suggestion(record, ground, open));
  }

  private Stream<Suggestion> sharedNumbers() {
    Map<String, List<Kept>> byNumber = new TreeMap<>();
    for (List<String> batch :
        Batches.of(
            sql.texts(
                "select id from evidence where document -> 'withdrawn' is null and (document ->>"
                    + " 'content' ~ 'Mus|Louvre' or document ->> 'fields' ~* 'number|no[.\"]')"
                    + " order by id"),
            500)) {
      sql
          .texts("select cast(document as text) from evidence where id = any(?) order by id", batch)
          .stream()
          .map(Evidence::fromJson)
          .flatMap(LinkSuggestions::holdings)
          .forEach(
              kept ->
                  byNumber
                      .computeIfAbsent(plain(kept.number), unseen -> new ArrayList<>())
                      .add(kept));
    }
    byNumber.remove("");
    Map<List<String>, Kept> pairs = new LinkedHashMap<>();
    for (List<Kept> same : byNumber.values()) {
      for (Kept later : same) {
        same.stream()
            .filter(first -> isOneMuseum(first.museum, later.museum))
            .findFirst()
            .filter(first -> !first.id.equals(later.id))
            .ifPresent(first -> pairs.putIfAbsent(List.of(later.id, first.id), first));
      }
    }
    Map<String, LinkedRecord> records = new HashMap<>();
    Batches.of(pairs.keySet().stream().flatMap(List::stream).distinct().toList(), 5_000)
        .forEach(
            batch ->
                catalogue.anyRecords(batch).forEach(record -> records.put(record.id(), record)));
    return pairs.entrySet().stream()
        .flatMap(
            pair -> {
              LinkedRecord first = requireNonNull(records.get(pair.getKey().get(1)));
              var offer =
                  new Offer(
                      requireNonNull(records.get(pair.getKey().get(0))),
                      new RecordLink(RecordLink.SAME_OBJECT, first.id(), null),
                      first);
              return Stream.of(
                      new Suggestion(
                          first,
                          "Both give the museum number "
                              + pair.getValue().number
                              + " ("
                              + pair.getValue().museum
                              + ").",
                          List.of(offer)))
                  .filter(any -> isOpen(offer));
            });
  }

  /** A museum's own table names the museum only in its collection. */
  private static Stream<Kept> holdings(Evidence record) {
    List<Provenance.Holding> stated = new Provenance(record).holdings();
    return stated.isEmpty()
        ? record.fields.stream()
            .filter(field -> NUMBER_FIELD.matcher(field.name()).matches())
            .map(
                field ->
                    new Kept(
                        record.id,
                        record.id.substring(0, Math.max(0, record.id.lastIndexOf('.'))),
                        field.value()))
        : stated.stream().map(holding -> new Kept(record.id, holding.museum(), holding.number()));
  }

  /** Without a prefix such as "No:" or "EA", which one writer gives and another does not. */
  private static String plain(String number) {
    return Words.slug(number.replaceFirst("^\\D{0,8}", ""));
  }

  private static boolean isOneMuseum(String one, String other) {
    List<String> words = List.of(Words.slug(other).split("-", -1));
    return one.equals(other)
        || Stream.of(Words.slug(one).split("-", -1))
            .anyMatch(word -> !IN_ANY_MUSEUMS_NAME.contains(word) && words.contains(word));
  }

  private static boolean cites(LinkedRecord record, String name, @Nullable Integer year) {
    return record.sources().stream()
        .map(LinkedRecord.Cited::source)
        .anyMatch(
            source ->
                (year == null || year.equals(source.year))
                    && Splitter.beginsWords(name, source.shortName()));
  }

  private static boolean isOpen(Offer offer) {
    return offer.from.evidence().links.stream()
            .noneMatch(link -> link.evidence().equals(offer.to.id()))
        && offer.to.evidence().links.stream()
            .noneMatch(link -> link.evidence().equals(offer.from.id()));
  }
}
