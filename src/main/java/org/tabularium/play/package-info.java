/** The computer player. It knows rules only, and no particular game. */
@NullMarked
package org.tabularium.play;

import org.jspecify.annotations.NullMarked;
