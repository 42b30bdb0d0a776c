package dev.treenode.rules;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass(visitors = false)
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  record Var(String name, Meta meta) implements Expr {
    Var(String name) {
      this(name, Meta.current());
    }
  }

  record Neg(Expr child) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Call(String name, List<Expr> args) implements Expr {}

  record Exists(Plan query) implements Expr {}

  /** Its slot takes only one class. */
  record Scaled(Lit factor) implements Expr {}

  /** Its constructor makes nodes of its own: a negative literal becomes a negation. */
  record Unsigned(Expr child) implements Expr {
    public Unsigned {
      if (child instanceof Lit lit && lit.value() < 0) {
        child = new Neg(new Lit(-lit.value()));
      }
    }
  }
}
