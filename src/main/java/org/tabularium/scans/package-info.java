/** Scanned files: telling their type, making copies for the browser, and storing them. */
@NullMarked
package org.tabularium.scans;

import org.jspecify.annotations.NullMarked;
