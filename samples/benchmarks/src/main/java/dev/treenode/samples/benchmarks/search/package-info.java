/** The search of all join orders, beside Calcite's {@code VolcanoPlanner}. */
@NullMarked
package dev.treenode.samples.benchmarks.search;

import org.jspecify.annotations.NullMarked;
