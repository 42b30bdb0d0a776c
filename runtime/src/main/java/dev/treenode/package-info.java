/**
 * The public API: start at {@link dev.treenode.TreeNodeClass} and {@link dev.treenode.TreeView}.
 */
@NullMarked
package dev.treenode;

import org.jspecify.annotations.NullMarked;
