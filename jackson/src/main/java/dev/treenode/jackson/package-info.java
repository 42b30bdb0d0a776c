/** Saves and loads trees through Jackson 2. Start at {@link dev.treenode.jackson.TreeModule}. */
@NullMarked
package dev.treenode.jackson;

import org.jspecify.annotations.NullMarked;
