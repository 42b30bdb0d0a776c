/**
 * Turns the model into source, without a look at the compiler's elements. Start at {@code
 * SourceFiles}.
 */
@NullMarked
package dev.treenode.processor.write;

import org.jspecify.annotations.NullMarked;
