package org.tabularium.catalogue.entry;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  /** {@code book}, {@code article}, {@code holding}, {@code fieldwork} or {@code unparsed}. */
  public String kind = UNPARSED;

  public @Nullable String author;
  public @Nullable Integer year;
  public @Nullable String title;

  /** The journal or book that an article is in. */
  public @Nullable String container;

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

  /** The first author's family name, where the author is known. */
  public Optional<String> surname() {
    return Optional.ofNullable(author).map(names -> names.split(",", 2)[0].strip());
  }

  /** "Hodson 1911", or the whole citation where it has no author and year. */
  public String shortName() {
    return year == null ? citation : surname().map(name -> name + " " + year).orElse(citation);
  }

  /** The short name with the start of the title, which tells apart one author's works of a year. */
  public String label() {
    if (year == null || author == null) {
      return citation;
    }
    String[] words =
        requireNonNullElse(title, citation.replaceFirst("^.*?" + year + "[a-z]?\\W*", ""))
            .split(" ", -1);
    return shortName()
        + ", "
        + Stream.of(words).limit(WORDS_IN_LABEL).collect(joining(" "))
        + (words.length > WORDS_IN_LABEL ? " …" : "");
  }
}
