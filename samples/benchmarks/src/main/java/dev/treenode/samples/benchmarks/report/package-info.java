/** Turns saved JMH results into tables and a chart. */
@NullMarked
package dev.treenode.samples.benchmarks.report;

import org.jspecify.annotations.NullMarked;
