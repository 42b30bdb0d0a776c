package dev.treenode.samples.benchmarks.reducer;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tests the calculator's claim for one run of a tool, and counts from the first failure on. */
final class Trial {
  private @Nullable Calc first;
  private @Nullable Calc smallest;
  private int calls;
  private int coveredCalls;

  /** Returns whether an expression refutes the claim. */
  boolean fails(Calc tree) {
    boolean isCovered = tree.hasNoLiteralZeroDivisor();
    if (first != null) {
      calls++;
      coveredCalls += isCovered ? 1 : 0;
    }
    if (!isCovered || !dividesByZero(tree)) {
      return false;
    }
    first = first == null ? tree : first;
    return true;
  }

  private static boolean dividesByZero(Calc tree) {
    try {
      tree.evaluate();
      return false;
    } catch (ArithmeticException expected) {
      return true;
    }
  }

  /** Takes a tool's answer, which has to refute the claim. */
  void end(Calc result) {
    if (!new Trial().fails(result)) {
      throw new IllegalStateException("No counterexample: " + result);
    }
    smallest = result;
  }

  Calc first() {
    return Objects.requireNonNull(first, "No failure was found");
  }

  Calc smallest() {
    return Objects.requireNonNull(smallest, "The trial has not ended");
  }

  int calls() {
    return calls;
  }

  /** Leaves out the calls that a filter on the generator could have spared. */
  int coveredCalls() {
    return coveredCalls;
  }
}
