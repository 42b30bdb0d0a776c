/** A small imperative language, with one file for each compiler pass. */
@NullMarked
package dev.treenode.samples.language;

import org.jspecify.annotations.NullMarked;
