package org.tabularium.accounts;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;

/**
 * Counts failed logins. A stranger's guesses from one address do not lock the account's owner out
 * at another.
 */
final class Throttle {
  static final Duration WINDOW = Duration.ofMinutes(15);
  static final int MOST_FOR_NAME_AT_ADDRESS = 5;
  private static final int MOST_FOR_NAME_OR_ADDRESS = 100;

  private record Failure(String name, String address, Instant at) {}

  private final InstantSource clock;
  private final Deque<Failure> failures = new ArrayDeque<>();

  Throttle(InstantSource clock) {
    this.clock = clock;
  }

  /** Counts a login as failed, unless it is barred. */
  synchronized boolean admits(String name, String address) {
    boolean admitted = !bars(name, address);
    if (admitted) {
      failed(name, address);
    }
    return admitted;
  }

  synchronized boolean bars(String name, String address) {
    Instant oldest = clock.instant().minus(WINDOW);
    failures.removeIf(failure -> failure.at().isBefore(oldest));
    return count(failure -> failure.name().equals(name) && failure.address().equals(address))
            >= MOST_FOR_NAME_AT_ADDRESS
        || count(failure -> failure.name().equals(name)) >= MOST_FOR_NAME_OR_ADDRESS
        || count(failure -> failure.address().equals(address)) >= MOST_FOR_NAME_OR_ADDRESS;
  }

  synchronized void failed(String name, String address) {
    failures.add(new Failure(name, address, clock.instant()));
  }

  synchronized void succeeded(String name, String address) {
    failures.removeIf(failure -> failure.name().equals(name) && failure.address().equals(address));
  }

  private long count(Predicate<Failure> which) {
    return failures.stream().filter(which).count();
  }
}
