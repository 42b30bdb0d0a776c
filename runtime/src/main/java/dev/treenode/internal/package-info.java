/** The engines behind the methods of {@link dev.treenode.TreeView}. Not API. */
@NullMarked
package dev.treenode.internal;

import org.jspecify.annotations.NullMarked;
