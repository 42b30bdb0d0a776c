/** The text of a script: its statements and variables, and what Flink is given of it. */
@NullMarked
package dev.treenode.samples.lineagesql.script;

import org.jspecify.annotations.NullMarked;
