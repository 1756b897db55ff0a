/** The pages on which curators sign in and work. */
@NullMarked
package org.tabularium.web.curate;

import org.jspecify.annotations.NullMarked;
