/** Backup, restore and verify. They work on a database of any version, and so without Hibernate. */
@NullMarked
package org.tabularium.backup;

import org.jspecify.annotations.NullMarked;
