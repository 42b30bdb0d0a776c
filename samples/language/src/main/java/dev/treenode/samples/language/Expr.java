package dev.treenode.samples.language;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;

/**
 * An expression. It has no effect and, once checked, cannot fail, so passes may move or drop it.
 */
@TreeNodeClass
public sealed interface Expr extends Node, ExprOps {
  record Literal(Value value) implements Expr {}

  record Var(String name, Meta meta) implements Expr {}

  @TreeNodeClass
  record Binary(Operator operator, Expr left, Expr right, Meta meta)
      implements Expr, ExprBinaryOps {}

  record Cast(Type type, Expr operand, Meta meta) implements Expr {}

  /** Binds a name in {@code body} alone. */
  @TreeNodeClass
  record Let(Type type, String name, Expr init, Expr body, Meta meta) implements Expr, ExprLetOps {}
}
