/**
 * The format of saved trees. Users meet only {@link dev.treenode.format.TreeOptions}. The other
 * public types are for the Jackson modules, and may change in any release.
 */
@NullMarked
package dev.treenode.format;

import org.jspecify.annotations.NullMarked;
