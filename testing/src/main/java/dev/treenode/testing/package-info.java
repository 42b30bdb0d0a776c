/** Random trees, a reducer, property checks and assertions, for any test framework. */
@NullMarked
package dev.treenode.testing;

import org.jspecify.annotations.NullMarked;
