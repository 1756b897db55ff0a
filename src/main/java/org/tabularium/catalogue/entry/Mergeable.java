package org.tabularium.catalogue.entry;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.MappedSuperclass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game or a source. Files bring these, so one may be a draft's, or a duplicate. */
@MappedSuperclass
public abstract class Mergeable extends PanacheEntityBase implements Entry {
  public static final String LISTED = "not draft and mergedInto is null";

  /** Out of public view until a published record links to it. */
  public boolean draft;

  public @Nullable String mergedInto;

  /** The columns that a curator has set. */
  public List<String> edited = List.of();

  @Override
  public boolean published() {
    return !draft;
  }

  @Override
  public void mergeInto(String survivor) {
    mergedInto = survivor;
  }

  @Override
  public String presentKey() {
    return requireNonNullElse(mergedInto, key());
  }
}
