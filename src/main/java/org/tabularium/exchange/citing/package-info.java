/** Citations of sources, records and reconstructions. */
@NullMarked
package org.tabularium.exchange.citing;

import org.jspecify.annotations.NullMarked;
