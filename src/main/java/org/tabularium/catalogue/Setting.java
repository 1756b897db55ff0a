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
    return getEntityManager()
        .createQuery("select value from Setting where name = ?1", String.class)
        .setParameter(1, name)
        .getResultStream()
        .findFirst();
  }

  public static void put(String name, String value) {
    new Sql(getEntityManager())
        .rows(
            "insert into setting values (?, ?) on conflict (name) do update set value ="
                + " excluded.value where setting.value <> excluded.value",
            name,
            value);
  }
}
