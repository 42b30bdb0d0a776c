/** Column lineage straight from a Flink SQL script, which Flink validates and never runs. */
@NullMarked
package dev.treenode.samples.lineagesql;

import org.jspecify.annotations.NullMarked;
