package org.tabularium.catalogue;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A publication or an archival holding. Its parts are filled in only where the citation is plain.
 */
@Entity
public class Source extends PanacheEntityBase {
  @Id public String id;
  public String fingerprint;

  /** As received. */
  public String citation;

  /** {@code book}, {@code holding}, or {@code unparsed}. */
  public String kind;

  public @Nullable String author;
  public @Nullable Integer year;
  public @Nullable String title;
  public @Nullable String city;
  public @Nullable String publisher;
  public @Nullable String collection;
  public @Nullable String box;
  public @Nullable String object;

  /** Always http or https. */
  public @Nullable String url;

  /** The first author's family name, where the author is known. */
  public Optional<String> surname() {
    return Optional.ofNullable(author).map(names -> names.split(",", 2)[0].strip());
  }

  /** "Hodson 1911", or the whole citation where it has no author and year. */
  public String shortName() {
    return year == null ? citation : surname().map(name -> name + " " + year).orElse(citation);
  }
}
