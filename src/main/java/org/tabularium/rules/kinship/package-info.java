/** What games have in common, worked out from their rules. */
@NullMarked
package org.tabularium.rules.kinship;

import org.jspecify.annotations.NullMarked;
