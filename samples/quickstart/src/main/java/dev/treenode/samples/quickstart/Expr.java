package dev.treenode.samples.quickstart;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** Arithmetic expressions. The processor generates {@code ExprOps}. */
@TreeNodeClass
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Call(String name, List<Expr> args) implements Expr {}
}
