/** Sowing games: the seeds of one hole are dealt into those that follow. */
@NullMarked
package org.tabularium.rules.sowing;

import org.jspecify.annotations.NullMarked;
