package org.tabularium.web.crowd;

import jakarta.ws.rs.NameBinding;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a GET route that takes a {@link Lane} of its own. Its answers to readers are kept until the
 * archive changes, so they must depend on nothing else but the address. Only an answer that states
 * its type is kept.
 */
@NameBinding
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Costly {
  /** The parameter without which the route is cheap, if there is one. */
  String when() default "";
}
