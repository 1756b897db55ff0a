/** A record as JSON: what the API gives and takes, and what exports and their imports hold. */
@NullMarked
package org.tabularium.catalogue.json;

import org.jspecify.annotations.NullMarked;
