package org.tabularium.catalogue;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Somewhere that a game was played or found, from a continent down to a site. */
@Entity
public class Place extends PanacheEntityBase implements Term {
  @Id public String slug;
  public String name;
  public String kind;

  /** The UN M49 code of a region, or the ISO 3166 code of a country or state. */
  public @Nullable String code;

  public List<String> parents;
  public List<String> aliases;

  @Override
  public String slug() {
    return slug;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<String> parents() {
    return parents;
  }

  @Override
  public List<String> aliases() {
    return aliases;
  }
}
