/** The errors that the processor reports, and how they spell declarations. */
@NullMarked
package dev.treenode.processor.diagnostics;

import org.jspecify.annotations.NullMarked;
