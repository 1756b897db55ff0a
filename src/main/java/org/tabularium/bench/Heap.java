package org.tabularium.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.Locale;

/** How much memory a benchmark has held. */
final class Heap {
  private Heap() {}

  static String summary() {
    long inUse =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(
                pool ->
                    pool.getType() == MemoryType.HEAP
                        && pool.getName().matches(".*(?:Old|Tenured).*"))
            .mapToLong(pool -> pool.getPeakUsage().getUsed())
            .sum();
    return String.format(
        Locale.ENGLISH,
        "heap: limit %,d MB, old generation at most %,d MB",
        Runtime.getRuntime().maxMemory() >> 20,
        inUse >> 20);
  }
}
