/** The home folder, and the PostgreSQL that is either inside it or configured outside. */
@NullMarked
package org.tabularium.storage;

import org.jspecify.annotations.NullMarked;
