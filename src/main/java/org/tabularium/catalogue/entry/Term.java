package org.tabularium.catalogue.entry;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import java.util.List;

/** An entry in a {@link Tree}: a place or a game type. */
@MappedSuperclass
public abstract class Term extends PanacheEntityBase {
  @Id public String slug = "";
  public String name = "";
  public List<String> parents = List.of();
  public List<String> aliases = List.of();
}
