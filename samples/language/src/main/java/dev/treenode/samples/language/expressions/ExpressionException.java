package dev.treenode.samples.language.expressions;

import dev.treenode.CurrentOrigin;

/** A mistake in an expression, at the node that a folder is working on. */
public final class ExpressionException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ExpressionException(String problem) {
    super(CurrentOrigin.get() + ": " + problem);
  }
}
