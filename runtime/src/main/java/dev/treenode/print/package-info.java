/** Options for printing a tree, and the difference between two trees. */
@NullMarked
package dev.treenode.print;

import org.jspecify.annotations.NullMarked;
