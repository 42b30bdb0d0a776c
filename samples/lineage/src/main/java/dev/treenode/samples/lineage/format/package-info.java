/** Prints lineage. */
@NullMarked
package dev.treenode.samples.lineage.format;

import org.jspecify.annotations.NullMarked;
