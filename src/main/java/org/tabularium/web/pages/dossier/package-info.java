/** Records and positions that a reader has gathered, as a page and as a document. */
@NullMarked
package org.tabularium.web.pages.dossier;

import org.jspecify.annotations.NullMarked;
