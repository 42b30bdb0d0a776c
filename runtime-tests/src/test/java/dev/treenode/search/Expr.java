package dev.treenode.search;

import dev.treenode.Meta;
import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Set;

@TreeNodeClass
public sealed interface Expr extends ExprOps {
  record Lit(int value, Meta meta) implements Expr {
    Lit(int value) {
      this(value, Meta.current());
    }
  }

  record Var(String name, Meta meta) implements Expr {
    Var(String name) {
      this(name, Meta.current());
    }
  }

  record Add(Expr left, Expr right, Meta meta) implements Expr {
    Add(Expr left, Expr right) {
      this(left, right, Meta.current());
    }
  }

  record Mul(Expr left, Expr right, Meta meta) implements Expr {
    Mul(Expr left, Expr right) {
      this(left, right, Meta.current());
    }
  }

  record Shl(Expr left, Expr right, Meta meta) implements Expr {
    Shl(Expr left, Expr right) {
      this(left, right, Meta.current());
    }
  }

  record Div(Expr left, Expr right) implements Expr {}

  record Neg(Expr child) implements Expr {}

  /** A leaf with no metadata. */
  enum Constant implements Expr {
    ZERO,
    PI
  }

  record Call(String name, List<Expr> args) implements Expr {}

  record Arm(String label, Expr test, Expr body) {}

  record Match(List<Arm> arms) implements Expr {}

  /** Either bound may be null. */
  record Range(Expr from, Expr to) implements Expr {}

  record Bag(Set<Expr> items, Map<String, Expr> fields) implements Expr {}

  /** Its first slot takes only one class. */
  record Scaled(Mul product, Expr factor) implements Expr {}

  record Exists(Plan query) implements Expr {}

  record Not(Expr child) implements Expr {
    @Rebuild
    static Expr of(Expr child) {
      return child instanceof Not not ? not.child() : new Not(child);
    }
  }

  /** Its constructor puts a literal second. */
  record Max(Expr first, Expr second) implements Expr {
    public Max {
      if (first instanceof Lit && !(second instanceof Lit)) {
        Expr literal = first;
        first = second;
        second = literal;
      }
    }
  }

  /** Its constructor refuses a literal. */
  record Address(Expr of) implements Expr {
    public Address {
      if (of instanceof Lit) {
        throw new IllegalArgumentException("a literal has no address");
      }
    }
  }
}
