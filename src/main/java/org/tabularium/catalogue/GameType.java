package org.tabularium.catalogue;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;

/** A family of games, such as hunt games. */
@Entity
public class GameType extends PanacheEntityBase implements Term {
  @Id public String slug;
  public String name;
  public String description;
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
