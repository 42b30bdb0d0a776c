/** A family's description of itself, for tools that work on any tree, and an order on its trees. */
@NullMarked
package dev.treenode.grammar;

import org.jspecify.annotations.NullMarked;
