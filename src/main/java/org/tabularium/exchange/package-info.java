/** The catalogue for other programs: exports, and what an OAI-PMH harvest reads. */
@NullMarked
package org.tabularium.exchange;

import org.jspecify.annotations.NullMarked;
