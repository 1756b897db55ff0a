/** The computer's work for a server: visitors' moves, and curators' runs of self-play. */
@NullMarked
package org.tabularium.computer;

import org.jspecify.annotations.NullMarked;
