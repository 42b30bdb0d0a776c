/** A language of expressions alone, whose passes are two lowerings and a fold. */
@NullMarked
package dev.treenode.samples.language.expressions;

import org.jspecify.annotations.NullMarked;
