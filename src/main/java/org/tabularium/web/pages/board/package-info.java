/** A board, drawn. */
@NullMarked
package org.tabularium.web.pages.board;

import org.jspecify.annotations.NullMarked;
