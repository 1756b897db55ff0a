package org.tabularium.catalogue;

import java.util.Optional;
import java.util.function.Supplier;
import org.tabularium.text.Refusal;
import org.tabularium.text.Words;

/** Something was asked for by name, and the archive does not hold it. */
public final class NotHeld extends Refusal {
  public NotHeld(String kind, String name) {
    super("The archive holds no " + kind + " " + Words.quoted(name) + ".");
  }

  /** Looks a name up. PostgreSQL cannot be asked about a NUL character, and nothing holds one. */
  static <T> T require(String kind, String name, Supplier<Optional<T>> lookUp) {
    return (name.indexOf(0) >= 0 ? Optional.<T>empty() : lookUp.get())
        .orElseThrow(() -> new NotHeld(kind, name));
  }
}
