/** Keeps costly requests and slow readers from holding up the rest. */
@NullMarked
package org.tabularium.web.crowd;

import org.jspecify.annotations.NullMarked;
