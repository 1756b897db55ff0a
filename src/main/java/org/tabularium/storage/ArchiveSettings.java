package org.tabularium.storage;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.Optional;

/** Facts about the archive itself. */
@ApplicationScoped
@Transactional
public class ArchiveSettings {
  @Inject Sql sql;

  public Optional<String> get(String name) {
    return sql.texts("select value from setting where name = ?", name).stream().findFirst();
  }

  /** One statement, since two servers may start at once. */
  public void put(String name, String value) {
    sql.execute(
        "insert into setting values (?, ?) on conflict (name) do update set value = excluded.value"
            + " where setting.value <> excluded.value",
        name,
        value);
  }
}
