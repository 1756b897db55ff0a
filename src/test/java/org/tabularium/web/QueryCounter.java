package org.tabularium.web;

import io.quarkus.hibernate.orm.PersistenceUnitExtension;
import jakarta.inject.Singleton;
import java.util.concurrent.atomic.AtomicInteger;
import org.hibernate.resource.jdbc.spi.StatementInspector;

/** Counts the SQL that requests make. */
@Singleton
@PersistenceUnitExtension
class QueryCounter implements StatementInspector {
  static final AtomicInteger COUNT = new AtomicInteger();

  @Override
  public String inspect(String sql) {
    if (Thread.currentThread().getName().startsWith("executor")) {
      COUNT.incrementAndGet();
    }
    return sql;
  }
}
