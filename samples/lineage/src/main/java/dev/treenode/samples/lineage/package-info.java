/** Column lineage for Flink SQL: which source columns each sink column of a plan comes from. */
@NullMarked
package dev.treenode.samples.lineage;

import org.jspecify.annotations.NullMarked;
