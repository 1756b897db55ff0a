/** Games for two sides that take turns to place, step and hop pieces, with no chance. */
@NullMarked
package org.tabularium.rules.pieces;

import org.jspecify.annotations.NullMarked;
