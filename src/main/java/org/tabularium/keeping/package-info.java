/** Backing an archive up, restoring it, and checking its checksums. */
@NullMarked
package org.tabularium.keeping;

import org.jspecify.annotations.NullMarked;
