/** Measures how far the test kit's reducer gets, and in how many calls of a predicate. */
@NullMarked
package dev.treenode.samples.benchmarks.reducer;

import org.jspecify.annotations.NullMarked;
