/** Finds the cheapest tree that rules can reach. Start at {@link dev.treenode.search.Search}. */
@NullMarked
package dev.treenode.search;

import org.jspecify.annotations.NullMarked;
