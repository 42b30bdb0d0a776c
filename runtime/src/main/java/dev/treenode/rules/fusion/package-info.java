/**
 * Applies all the rules of a batch in one traversal. Start at {@link
 * dev.treenode.rules.fusion.FusedPass}.
 */
@NullMarked
package dev.treenode.rules.fusion;

import org.jspecify.annotations.NullMarked;
