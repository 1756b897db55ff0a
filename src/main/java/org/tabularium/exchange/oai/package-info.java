/**
 * OAI-PMH 2.0. XOAI pages by offset, which skips records while others are edited, so it is not
 * used.
 */
@NullMarked
package org.tabularium.exchange.oai;

import org.jspecify.annotations.NullMarked;
