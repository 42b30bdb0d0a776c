/**
 * Thirty rules to a fixed point: treenode's executor, Spark's, and a visitor for each rule. The
 * pattern {@code ^rules} selects these rows, and {@code RandomTerms.Matches} describes the inputs.
 *
 * <p>Spark's rules are pruned by the patterns of both the node and its operand, and have ids except
 * in {@code spark.noIds}, the peer of rules that promise nothing. Spark marks the nodes that it has
 * seen, so each of its runs gets a new tree, and the time to build that is taken off. In {@code
 * rules.repeated}, one rule for ten nodes in 100,000 runs on its own last result, so Spark keeps
 * its marks; treenode is shown with a session and without.
 */
@NullMarked
package dev.treenode.samples.benchmarks.rules;

import org.jspecify.annotations.NullMarked;
