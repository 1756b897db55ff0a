/** Race games: lots are thrown, and each side moves its pieces along a route. */
@NullMarked
package org.tabularium.rules.track;

import org.jspecify.annotations.NullMarked;
