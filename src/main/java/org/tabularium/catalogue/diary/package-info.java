/** Passages that run over several of a diary's pages. */
@NullMarked
package org.tabularium.catalogue.diary;

import org.jspecify.annotations.NullMarked;
