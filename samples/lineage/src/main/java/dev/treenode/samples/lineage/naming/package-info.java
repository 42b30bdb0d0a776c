/** Works out which dataset a table stands for, from the options of its connector or catalog. */
@NullMarked
package dev.treenode.samples.lineage.naming;

import org.jspecify.annotations.NullMarked;
