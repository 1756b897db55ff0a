/** What every change has: who made it, the lock that it takes, and the traces that it leaves. */
@NullMarked
package org.tabularium.catalogue.revision;

import org.jspecify.annotations.NullMarked;
