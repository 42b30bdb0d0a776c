package dev.treenode.tutorial;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;

/** The tutorial's source language. */
@TreeNodeClass
public sealed interface Syntax extends SyntaxOps {
  sealed interface Expr extends Syntax {}

  sealed interface Stmt extends Syntax {}

  record Lit(int value) implements Expr {}

  record Var(String name, Meta meta) implements Expr {
    public Var(String name) {
      this(name, Meta.current());
    }
  }

  record Neg(Expr operand) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Div(Expr left, Expr right, Meta meta) implements Expr {
    public Div(Expr left, Expr right) {
      this(left, right, Meta.current());
    }
  }

  record Let(String name, Expr value, Expr body) implements Expr {}

  record Block(List<Stmt> statements, Expr result) implements Expr {}

  record Print(Expr value) implements Stmt {}
}
