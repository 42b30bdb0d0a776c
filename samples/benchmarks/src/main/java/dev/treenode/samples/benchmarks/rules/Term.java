package dev.treenode.samples.benchmarks.rules;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Objects;

/** The expressions that the rules simplify. {@link #rewriteOperands} is for the baseline alone. */
@TreeNodeClass
public sealed interface Term extends TermOps {
  /** Passes each child to a hand-written visitor, and rebuilds this node if one has changed. */
  default Term rewriteOperands(VisitorPass pass) {
    return this;
  }

  record Lit(int value) implements Term {}

  record Bool(boolean value) implements Term {}

  record Var(String name) implements Term {}

  record Neg(Term child) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term c = pass.visit(child);
      return c == child ? this : new Neg(c);
    }
  }

  record Not(Term child) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term c = pass.visit(child);
      return c == child ? this : new Not(c);
    }
  }

  record Abs(Term child) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term c = pass.visit(child);
      return c == child ? this : new Abs(c);
    }
  }

  record Add(Term left, Term right) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term l = pass.visit(left);
      Term r = pass.visit(right);
      return l == left && r == right ? this : new Add(l, r);
    }
  }

  record Sub(Term left, Term right) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term l = pass.visit(left);
      Term r = pass.visit(right);
      return l == left && r == right ? this : new Sub(l, r);
    }
  }

  record Mul(Term left, Term right) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term l = pass.visit(left);
      Term r = pass.visit(right);
      return l == left && r == right ? this : new Mul(l, r);
    }
  }

  record Div(Term left, Term right) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term l = pass.visit(left);
      Term r = pass.visit(right);
      return l == left && r == right ? this : new Div(l, r);
    }
  }

  record And(Term left, Term right) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term l = pass.visit(left);
      Term r = pass.visit(right);
      return l == left && r == right ? this : new And(l, r);
    }
  }

  record Or(Term left, Term right) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term l = pass.visit(left);
      Term r = pass.visit(right);
      return l == left && r == right ? this : new Or(l, r);
    }
  }

  record Less(Term left, Term right) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term l = pass.visit(left);
      Term r = pass.visit(right);
      return l == left && r == right ? this : new Less(l, r);
    }
  }

  record Concat(Term left, Term right) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term l = pass.visit(left);
      Term r = pass.visit(right);
      return l == left && r == right ? this : new Concat(l, r);
    }
  }

  record If(Term test, Term then, Term otherwise) implements Term {
    @Override
    public Term rewriteOperands(VisitorPass pass) {
      Term a = pass.visit(test);
      Term b = pass.visit(then);
      Term c = pass.visit(otherwise);
      return a == test && b == then && c == otherwise ? this : new If(a, b, c);
    }
  }

  record Call(String name, List<Term> args) implements Term {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public Term rewriteOperands(VisitorPass pass) {
      List<Term> visited = pass.visitAll(args);
      return visited == args ? this : new Call(name, visited);
    }
  }

  /** Returns a hash of a term, or of a component of one, that is the same in every JVM. */
  static int fingerprint(Object value) {
    if (value instanceof Term term) {
      return mix(term.nodeName().hashCode(), term.mapProductIterator(Objects::requireNonNull));
    }
    return value instanceof List<?> list ? mix(1, list) : value.hashCode();
  }

  private static int mix(int seed, List<?> values) {
    int hash = seed;
    for (Object value : values) {
      hash = Integer.rotateLeft(hash, 7) * 31 + fingerprint(value);
    }
    return hash;
  }
}
