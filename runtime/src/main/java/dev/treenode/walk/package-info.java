/**
 * What compiler passes need beyond the methods of {@link dev.treenode.TreeView}: start at {@link
 * dev.treenode.walk.Walk}. Everything here is safe at any depth.
 */
@NullMarked
package dev.treenode.walk;

import org.jspecify.annotations.NullMarked;
