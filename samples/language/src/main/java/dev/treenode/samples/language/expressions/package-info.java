/** A language of expressions alone, whose passes are a lowering and two folds. */
@NullMarked
package dev.treenode.samples.language.expressions;

import org.jspecify.annotations.NullMarked;
