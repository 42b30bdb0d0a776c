package dev.treenode.walk;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Expressions with every kind of slot. */
@TreeNodeClass
public sealed interface Term extends TermOps {
  record Num(int value) implements Term {}

  record Var(String name) implements Term {}

  record Neg(Term operand) implements Term {}

  record Add(Term left, Term right) implements Term {}

  record Call(String name, List<Term> args) implements Term {}

  record Let(String name, Term init, Term body) implements Term {}

  record Match(Term subject, List<Arm> arms, Optional<Term> otherwise) implements Term {}

  record Arm(String name, Term guard, Term body) {}

  @SuppressWarnings("ArrayRecordComponent")
  record Bag(
      Term[] items, Map<String, Term> named, List<List<Term>> rows, Map.Entry<Term, Term> pair)
      implements Term {}

  record In(Query query, Term value) implements Term {}

  record Located(Term operand, Meta meta) implements Term {}

  /** Takes only numbers. */
  record Sum(List<Num> terms) implements Term {}

  /** Normalises: a number goes to the right. */
  record Mul(Term left, Term right) implements Term {
    public Mul {
      if (left instanceof Num) {
        Term number = left;
        left = right;
        right = number;
      }
    }
  }
}
