/** A game as people give it: replayed from its link. */
@NullMarked
package org.tabularium.rules.entry;

import org.jspecify.annotations.NullMarked;
