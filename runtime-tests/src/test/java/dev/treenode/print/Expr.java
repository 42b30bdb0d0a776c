package dev.treenode.print;

import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@TreeNodeClass
public sealed interface Expr extends ExprOps {
  record Lit(Object value) implements Expr {}

  record Col(String name) implements Expr {}

  record Neg(Expr operand) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Call(String name, List<Expr> args) implements Expr {}

  record When(Expr test, Expr then) {}

  record Case(List<When> branches, Optional<Expr> otherwise) implements Expr {}

  record Slice(Optional<Expr> from, Optional<Expr> to) implements Expr {}

  record Struct(Map<String, Expr> fields) implements Expr {}

  record Pairs(List<Map.Entry<Expr, Expr>> pairs, @NotChild List<Map.Entry<Expr, Expr>> notes)
      implements Expr {}

  record Ref(@NotChild Expr target, Expr fallback) implements Expr {}

  record Exists(Plan query) implements Expr {}

  enum Constant implements Expr {
    TRUE,
    FALSE
  }

  record Password(String text) implements Expr {
    @Override
    public String simpleString() {
      return "Password ***";
    }
  }

  /** Each label builds on the default one, and one of them breaks the line. */
  record Noisy(Object data) implements Expr {
    @Override
    public String nodeName() {
      return "Loud";
    }

    @Override
    public String simpleString() {
      return Expr.super.simpleString() + "!";
    }

    @Override
    public String verboseString() {
      return simpleString() + "\nverbose";
    }

    @Override
    public String verboseStringWithSuffix() {
      return simpleString() + " suffix";
    }
  }

  /** Stands for a node whose own methods would recurse. */
  record Untouchable(int id) implements Expr {
    @Override
    public String toString() {
      throw new AssertionError("toString was called on a node");
    }
  }
}
