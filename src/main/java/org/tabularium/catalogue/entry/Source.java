package org.tabularium.catalogue.entry;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.catalogue.reference.Name;
import org.tabularium.catalogue.reference.Names;
import org.tabularium.text.Words;

/**
 * A publication or an archival holding. Its parts are filled in only where the citation is plain.
 */
@Entity
public class Source extends Mergeable {
  public static final String UNPARSED = "unparsed";
  private static final int WORDS_IN_LABEL = 5;

  @Id public String id = "";
  public String fingerprint = "";

  /** As received. */
  public String citation = "";

  /**
   * {@code book}, {@code article}, {@code chapter}, {@code thesis}, {@code dataset}, {@code
   * webpage}, {@code manuscript}, {@code classic}, {@code holding}, {@code fieldwork} or {@code
   * unparsed}.
   */
  public String kind = UNPARSED;

  public @Nullable String author;

  /** Of the work itself, or of the book that a chapter is in. */
  public @Nullable String editor;

  public @Nullable String translator;
  public @Nullable Integer year;

  /** Where it came out over several years. */
  public @Nullable Integer lastYear;

  public @Nullable String title;

  /** The journal, book or website that it is in. */
  public @Nullable String container;

  public @Nullable String series;
  public @Nullable String edition;

  /** Such as "PhD dissertation". */
  public @Nullable String genre;

  public @Nullable String volume;
  public @Nullable String pages;
  public @Nullable String city;
  public @Nullable String publisher;
  public @Nullable String collection;
  public @Nullable String box;
  public @Nullable String object;

  /** Always http or https. */
  public @Nullable String url;

  public @Nullable String note;

  public List<String> formerFingerprints = List.of();

  @Override
  public String key() {
    return id;
  }

  @Override
  public List<String> names() {
    return List.of(citation);
  }

  /** Those whom it is cited by: its authors, or else its editors or translators. */
  public List<Name> citedNames() {
    return Names.split(author != null ? author : editor != null ? editor : translator);
  }

  /** The "a" of "1895a", or nothing. */
  public String yearLetter() {
    int end = citation.indexOf(String.valueOf(year)) + 4;
    return year != null && end >= 4 && citation.substring(end).matches("(?s)[a-z]\\b.*")
        ? citation.substring(end, end + 1)
        : "";
  }

  /** "1911", "1888–1892", or null. */
  public @Nullable String years() {
    return year == null ? null : Words.joined("–", year, lastYear);
  }

  /** "Hodson 1911", "Ovid, Tristia", or the whole citation where it has neither name nor title. */
  public String shortName() {
    List<Name> names = citedNames();
    if (names.isEmpty()) {
      return citation;
    }
    if (isCitedByYear()) {
      return Names.inShort(names) + " " + year + yearLetter();
    }
    return title == null ? citation : Names.inShort(names) + ", " + beginning(title);
  }

  /** The short name with the start of the title, which tells apart one author's works of a year. */
  public String label() {
    return isCitedByYear() && !citedNames().isEmpty()
        ? shortName()
            + ", "
            + beginning(
                requireNonNullElse(
                    title, citation.replaceFirst("^.*?" + year + "[a-z]?[^\\p{L}\\p{N}]*", "")))
        : shortName();
  }

  /** An ancient work's year is only that of a translation, and it is cited by passage. */
  public boolean citedByPassage() {
    return kind.equals("classic");
  }

  private boolean isCitedByYear() {
    return year != null && !citedByPassage();
  }

  private static String beginning(String words) {
    String[] all = words.split(" ", -1);
    return Stream.of(all).limit(WORDS_IN_LABEL).collect(joining(" "))
        + (all.length > WORDS_IN_LABEL ? " …" : "");
  }
}
