/** Compiles the lineage sample's test queries with real Flink. No job is run. */
@NullMarked
package dev.treenode.samples.lineageplans;

import org.jspecify.annotations.NullMarked;
