/** Each kind of thing as rows of text, which is how it is both edited and compared. */
@NullMarked
package org.tabularium.curation.forms;

import org.jspecify.annotations.NullMarked;
