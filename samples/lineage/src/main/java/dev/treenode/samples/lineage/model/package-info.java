/** The records that a compiled plan or a script is read into. */
@NullMarked
package dev.treenode.samples.lineage.model;

import org.jspecify.annotations.NullMarked;
