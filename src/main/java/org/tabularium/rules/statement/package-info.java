/** What the clauses state, as a family of games reads it, and the mistakes that it finds. */
@NullMarked
package org.tabularium.rules.statement;

import org.jspecify.annotations.NullMarked;
