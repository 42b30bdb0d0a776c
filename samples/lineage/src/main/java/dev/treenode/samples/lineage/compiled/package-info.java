/** Reads the JSON that Flink's {@code COMPILE PLAN} writes. */
@NullMarked
package dev.treenode.samples.lineage.compiled;

import org.jspecify.annotations.NullMarked;
