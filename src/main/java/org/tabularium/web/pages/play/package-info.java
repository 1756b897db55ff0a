/** The board to play on, and how its readings fare in self-play. */
@NullMarked
package org.tabularium.web.pages.play;

import org.jspecify.annotations.NullMarked;
