package dev.treenode.walk;

import org.jspecify.annotations.Nullable;

/**
 * What came of visiting a node: the node or splice that is now in its place, and its fold result.
 *
 * @param skipped whether a hook of a {@link Folding} left the node out, so that it has no result
 */
record Visit(@Nullable Object context, Object outcome, @Nullable Object result, boolean skipped) {}
