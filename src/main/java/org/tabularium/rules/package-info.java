/**
 * The game engine: boards, positions, turns and endings. It knows mechanisms, never a game.
 *
 * <p>Sides are numbered 0 and 1 here; people see them as 1 and 2.
 */
@NullMarked
package org.tabularium.rules;

import org.jspecify.annotations.NullMarked;
