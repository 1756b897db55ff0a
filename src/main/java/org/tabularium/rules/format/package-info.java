/**
 * Ruleset files: a game as a list of clauses, each with its basis and the mechanisms that it
 * states.
 */
@NullMarked
package org.tabularium.rules.format;

import org.jspecify.annotations.NullMarked;
