/** Trees of real Java and JavaScript source, and the rows that are measured on them. */
@NullMarked
package dev.treenode.samples.benchmarks.real;

import org.jspecify.annotations.NullMarked;
