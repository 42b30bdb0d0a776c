/** A small SQL optimiser that needs no schema: see {@link dev.treenode.samples.sql.Sql}. */
@NullMarked
package dev.treenode.samples.sql;

import org.jspecify.annotations.NullMarked;
