/** Follows columns from job to job, through the datasets that the jobs share. */
@NullMarked
package dev.treenode.samples.lineage.warehouse;

import org.jspecify.annotations.NullMarked;
