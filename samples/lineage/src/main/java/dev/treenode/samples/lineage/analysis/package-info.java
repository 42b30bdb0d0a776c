/** Works out the lineage of a job's records. */
@NullMarked
package dev.treenode.samples.lineage.analysis;

import org.jspecify.annotations.NullMarked;
