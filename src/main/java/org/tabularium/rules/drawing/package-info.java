/** Builds a board from the building blocks in a ruleset file. */
@NullMarked
package org.tabularium.rules.drawing;

import org.jspecify.annotations.NullMarked;
