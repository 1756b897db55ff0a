/** Compares the readings of a ruleset by letting the computer play both sides. */
@NullMarked
package org.tabularium.selfplay;

import org.jspecify.annotations.NullMarked;
