/** Compares boards as they look, however they are turned or stretched. */
@NullMarked
package org.tabularium.rules.shapes;

import org.jspecify.annotations.NullMarked;
