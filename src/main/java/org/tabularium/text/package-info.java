/** Small helpers for reading and naming things, shared by every other package. */
@NullMarked
package org.tabularium.text;

import org.jspecify.annotations.NullMarked;
