/** Saves and loads trees through Jackson 3. Start at {@link dev.treenode.jackson3.TreeModule}. */
@NullMarked
package dev.treenode.jackson3;

import org.jspecify.annotations.NullMarked;
