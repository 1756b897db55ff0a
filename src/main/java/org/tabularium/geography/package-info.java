/** Coordinates, and the countries that they lie in. Plain Java, and offline. */
@NullMarked
package org.tabularium.geography;

import org.jspecify.annotations.NullMarked;
