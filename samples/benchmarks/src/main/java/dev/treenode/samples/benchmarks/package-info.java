/** Names the rows to measure, and runs each in a JMH fork of its own. */
@NullMarked
package dev.treenode.samples.benchmarks;

import org.jspecify.annotations.NullMarked;
