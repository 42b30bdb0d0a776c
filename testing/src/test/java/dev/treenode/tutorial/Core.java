package dev.treenode.tutorial;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;

/** The tutorial's intermediate language, in which one record serves for all arithmetic. */
@TreeNodeClass
public sealed interface Core extends CoreOps {
  sealed interface Expr extends Core {}

  sealed interface Stmt extends Core {}

  enum Op {
    PLUS,
    MINUS,
    QUOTIENT
  }

  record Binary(Op op, Expr left, Expr right, Meta meta) implements Expr {}

  record Lit(int value) implements Expr {}

  record Var(String name, Meta meta) implements Expr {}

  record Let(String name, Expr value, Expr body) implements Expr {}

  record Block(List<Stmt> statements, Expr result) implements Expr {}

  record Print(Expr value) implements Stmt {}
}
