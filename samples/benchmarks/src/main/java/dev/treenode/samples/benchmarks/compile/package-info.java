/** Times javac on the same records with no processor, with treenode's and with record-builder's. */
@NullMarked
package dev.treenode.samples.benchmarks.compile;

import org.jspecify.annotations.NullMarked;
