package dev.treenode.samples.benchmarks.small;

import dev.treenode.samples.benchmarks.small.Small.Add;
import dev.treenode.samples.benchmarks.small.Small.Call;
import dev.treenode.samples.benchmarks.small.Small.If;
import dev.treenode.samples.benchmarks.small.Small.Lit;
import dev.treenode.samples.benchmarks.small.Small.Mul;
import dev.treenode.samples.benchmarks.small.Small.Neg;
import java.util.List;

/** The same work as {@link SmallRows} gives treenode, as recursion written for that one job. */
final class ByHand {
  private ByHand() {}

  /** Adds up the literals. */
  static int sum(Small node) {
    if (node instanceof Lit lit) {
      return lit.value();
    } else if (node instanceof Add add) {
      return sum(add.left()) + sum(add.right());
    } else if (node instanceof Mul mul) {
      return sum(mul.left()) + sum(mul.right());
    } else if (node instanceof Neg neg) {
      return sum(neg.operand());
    } else if (node instanceof If choice) {
      return sum(choice.test()) + sum(choice.then()) + sum(choice.otherwise());
    }
    int sum = 0;
    if (node instanceof Call call) {
      for (int i = 0; i < call.args().size(); i++) {
        sum += sum(call.args().get(i));
      }
    }
    return sum;
  }

  /** The same through a hand-written {@code children}, which shows what the lists alone cost. */
  static int sumThroughLists(Small node) {
    int sum = node instanceof Lit lit ? lit.value() : 0;
    for (Small child : children(node)) {
      sum += sumThroughLists(child);
    }
    return sum;
  }

  private static List<Small> children(Small node) {
    if (node instanceof Add add) {
      return List.of(add.left(), add.right());
    } else if (node instanceof Mul mul) {
      return List.of(mul.left(), mul.right());
    } else if (node instanceof Neg neg) {
      return List.of(neg.operand());
    } else if (node instanceof If choice) {
      return List.of(choice.test(), choice.then(), choice.otherwise());
    }
    return node instanceof Call call ? call.args() : List.of();
  }

  /** Applies the rule to each literal, and rebuilds only what changes. */
  static Small rewrite(Small node) {
    if (node instanceof Lit lit) {
      return SmallRows.rule(lit);
    } else if (node instanceof Add add) {
      Small left = rewrite(add.left());
      Small right = rewrite(add.right());
      return left == add.left() && right == add.right() ? add : new Add(left, right);
    } else if (node instanceof Mul mul) {
      Small left = rewrite(mul.left());
      Small right = rewrite(mul.right());
      return left == mul.left() && right == mul.right() ? mul : new Mul(left, right);
    } else if (node instanceof Neg neg) {
      Small operand = rewrite(neg.operand());
      return operand == neg.operand() ? neg : new Neg(operand);
    } else if (node instanceof If choice) {
      Small test = rewrite(choice.test());
      Small then = rewrite(choice.then());
      Small otherwise = rewrite(choice.otherwise());
      return test == choice.test() && then == choice.then() && otherwise == choice.otherwise()
          ? choice
          : new If(test, then, otherwise);
    }
    return node instanceof Call call ? rewriteArguments(call) : node;
  }

  private static Small rewriteArguments(Call call) {
    Small[] changed = null;
    for (int i = 0; i < call.args().size(); i++) {
      Small argument = rewrite(call.args().get(i));
      if (argument != call.args().get(i)) {
        changed = changed == null ? call.args().toArray(new Small[0]) : changed;
        changed[i] = argument;
      }
    }
    return changed == null ? call : new Call(call.name(), List.of(changed));
  }
}
