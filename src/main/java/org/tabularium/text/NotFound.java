package org.tabularium.text;

import java.util.Optional;
import java.util.function.Supplier;

/** Something was asked for by name, and the archive does not hold it. */
public final class NotFound extends Refusal {
  public NotFound(String kind, String name) {
    super("The archive holds no " + kind + " " + Words.quoted(name) + ".");
  }

  /** Looks a name up. PostgreSQL cannot be asked about a NUL character, and nothing holds one. */
  public static <T> T require(String kind, String name, Supplier<Optional<T>> lookUp) {
    return (name.indexOf(0) >= 0 ? Optional.<T>empty() : lookUp.get())
        .orElseThrow(() -> new NotFound(kind, name));
  }
}
