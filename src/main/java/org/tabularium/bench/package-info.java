/** Benchmarks, and the made-up records that they run on. */
@NullMarked
package org.tabularium.bench;

import org.jspecify.annotations.NullMarked;
