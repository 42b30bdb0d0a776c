/** Answers questions about the compiler's elements and types, in the same way on every compiler. */
@NullMarked
package dev.treenode.processor.types;

import org.jspecify.annotations.NullMarked;
