package dev.treenode.samples.benchmarks.reducer;

import dev.treenode.TreeNodeClass;

/**
 * The language of {@code calculator} in the Shrinking Challenge,
 * github.com/jlink/shrinking-challenge. Its false claim is that an expression with no literal 0 as
 * a divisor never divides by zero. The smallest counterexamples, such as 0 / (0 + 0), have five
 * nodes.
 */
@TreeNodeClass
public sealed interface Calc extends CalcOps {
  record Num(int value) implements Calc {}

  record Sum(Calc left, Calc right) implements Calc {}

  record Quotient(Calc left, Calc right) implements Calc {}

  /** Returns whether the claim covers this expression. */
  default boolean hasNoLiteralZeroDivisor() {
    return collect(Quotient.class).stream().noneMatch(each -> each.right().equals(new Num(0)));
  }

  /** Returns the value, or throws an {@link ArithmeticException}. */
  default int evaluate() {
    if (this instanceof Sum sum) {
      return sum.left().evaluate() + sum.right().evaluate();
    }
    return this instanceof Quotient quotient
        ? quotient.left().evaluate() / quotient.right().evaluate()
        : ((Num) this).value();
  }
}
