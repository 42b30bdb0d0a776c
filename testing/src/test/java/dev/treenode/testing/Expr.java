package dev.treenode.testing;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** The family of the manual's examples. */
@TreeNodeClass
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  record Var(String name) implements Expr {}

  record Neg(Expr operand) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Call(String name, List<Expr> args) implements Expr {}
}
