package org.tabularium.catalogue;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.Optional;

/** A fact about the archive itself. */
@Entity
public class Setting extends PanacheEntityBase {
  @Id String name;
  String value;

  public static Optional<String> get(String name) {
    return Setting.<Setting>findByIdOptional(name).map(setting -> setting.value);
  }

  public static void put(String name, String value) {
    var setting = new Setting();
    setting.name = name;
    setting.value = value;
    getEntityManager().merge(setting);
  }
}
