package org.tabularium.catalogue.entry;

import com.fasterxml.jackson.annotation.JsonIgnore;
import jakarta.persistence.Entity;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabularium.geography.Point;

/** Somewhere that a game was played or found, from a continent down to a site. */
@Entity
public class Place extends Term implements Entry {
  public String kind;

  /** The UN M49 code of a region, or the ISO 3166 code of a country or state. */
  public @Nullable String code;

  /** Whether the name has a well-known namesake, and so is not enough to find the place by. */
  public boolean needsContext;

  public @Nullable Double latitude;
  public @Nullable Double longitude;

  public @Nullable String mergedInto;

  /** The columns that a curator has set. */
  public List<String> edited = List.of();

  @Override
  public String presentKey() {
    return mergedInto == null ? slug : mergedInto;
  }

  @Override
  public void mergeInto(String survivor) {
    mergedInto = survivor;
  }

  @Override
  public String key() {
    return slug;
  }

  @Override
  public List<String> names() {
    return Stream.concat(Stream.of(name), aliases.stream()).toList();
  }

  public Optional<Point> middle() {
    return latitude == null || longitude == null
        ? Optional.empty()
        : Optional.of(new Point(latitude, longitude));
  }

  @JsonIgnore
  public boolean isCountry() {
    return kind.equals("country");
  }
}
