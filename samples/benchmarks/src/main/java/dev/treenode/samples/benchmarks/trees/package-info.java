/** The rows that walk, rewrite, compare and print trees. */
@NullMarked
package dev.treenode.samples.benchmarks.trees;

import org.jspecify.annotations.NullMarked;
