package org.tabularium.web.pages.evidence;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.LinkedRecord;
import org.tabularium.catalogue.Provenance;
import org.tabularium.catalogue.Witnesses;
import org.tabularium.catalogue.diary.Diary;
import org.tabularium.catalogue.entry.GameType;
import org.tabularium.catalogue.entry.Place;
import org.tabularium.catalogue.evidence.Evidence;
import org.tabularium.catalogue.evidence.EvidenceOrigin;
import org.tabularium.catalogue.evidence.Gap;
import org.tabularium.curation.PlaceOffers;
import org.tabularium.curation.SourceOffers;
import org.tabularium.text.Words;
import org.tabularium.web.pages.Choice;
import org.tabularium.web.pages.board.Reconstruction;
import org.tabularium.web.pages.cite.Metadata;

/** A record's page. {@code trail} is its places with all that take them in, the narrowest first. */
public record EvidenceView(
    LinkedRecord record,
    RecordText text,
    List<Diary.Passage> passages,
    List<Place> trail,
    List<GameType> types,
    List<Reconstruction> reconstructions,
    List<EvidenceOrigin> origins,
    int latest,
    List<String> brokenQuotations,
    List<SourceOffers.Offer> offers,
    List<PlaceOffers.Offer> placeOffers,
    List<Witnesses.Tie> ties,
    Metadata metadata) {
  public Evidence evidence() {
    return record.evidence();
  }

  /**
   * Warns against taking the rules beside a record for what the record says. Null where they quote
   * it.
   */
  public @Nullable String whatItAttests() {
    if (reconstructions.stream()
        .anyMatch(each -> each.ruleset().quotedRecords().contains(record.id()))) {
      return null;
    }
    return Provenance.isObject(evidence())
        ? "This object attests a board or its pieces, and not these rules."
        : "This record is linked to the game. These rules quote nothing from it, and it may not"
            + " bear them out.";
  }

  /** Those who gave the game types, where editors did. */
  public String typedBy() {
    return Words.series(
        record.games().stream()
            .map(game -> game.typedBy)
            .filter(Objects::nonNull)
            .distinct()
            .toList(),
        "and");
  }

  /** The sketch of a board whose size the summary gives. Null where it gives none. */
  public @Nullable Choice sketch() {
    Matcher size =
        Pattern.compile("\\b([1-9]|1\\d|20) ?[x×] ?([2-9]|1\\d|20)\\b")
            .matcher(evidence().text("rules"));
    if (!size.find()) {
      return null;
    }
    String kind =
        types.stream().anyMatch(type -> type.slug.equals("sowing"))
            ? "holes"
            : evidence().text("rules").contains("intersect") ? "lines" : "squares";
    return new Choice(
        size.group(1) + " × " + size.group(2),
        "/boards?rows=" + size.group(1) + "&columns=" + size.group(2) + "&kind=" + kind,
        false);
  }

  public List<Gap> notKnown() {
    return Gap.markedIn(evidence());
  }

  /** Everyone whom the page's "editorial" marks stand for. */
  public String editors() {
    return Words.series(record.editors(), "and");
  }

  /** Whether the file named the place otherwise than the archive does. */
  public boolean locationDiffers() {
    String location = evidence().location;
    return location != null && !trail.isEmpty() && !location.equals(trail.get(0).name);
  }

  public List<Evidence.Field> otherFields() {
    Stream<Evidence.Field> social =
        evidence().social.entrySet().stream()
            .map(
                context ->
                    new Evidence.Field(
                        Words.capitalised(context.getKey().replace('-', ' ')),
                        String.join(", ", context.getValue())));
    return Stream.concat(social, evidence().fields.stream()).toList();
  }
}
