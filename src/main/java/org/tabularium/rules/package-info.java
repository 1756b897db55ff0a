/**
 * What every family of games offers, and all that the computer player and the pages may know.
 *
 * <p>Sides are numbered from 0 here; people count them from 1.
 */
@NullMarked
package org.tabularium.rules;

import org.jspecify.annotations.NullMarked;
