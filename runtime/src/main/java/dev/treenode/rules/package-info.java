/**
 * Runs many named rewrites over a tree, in batches, to a fixed point. Start at {@link
 * dev.treenode.rules.Rule} and {@link dev.treenode.rules.RuleExecutor}.
 */
@NullMarked
package dev.treenode.rules;

import org.jspecify.annotations.NullMarked;
