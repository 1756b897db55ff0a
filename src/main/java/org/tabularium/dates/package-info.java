/** Historical days and ranges, and reading them as they are typed. */
@NullMarked
package org.tabularium.dates;

import org.jspecify.annotations.NullMarked;
