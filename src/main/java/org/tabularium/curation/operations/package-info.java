/** Changes to many things at once, their previews, and their undoing. */
@NullMarked
package org.tabularium.curation.operations;

import org.jspecify.annotations.NullMarked;
