/** Trees of a few nodes, on which the cost of each call counts. */
@NullMarked
package dev.treenode.samples.benchmarks.small;

import org.jspecify.annotations.NullMarked;
