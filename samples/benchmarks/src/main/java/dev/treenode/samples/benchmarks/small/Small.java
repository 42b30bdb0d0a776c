package dev.treenode.samples.benchmarks.small;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Random;

/** The expressions of a planner, which mostly have a few nodes. */
@TreeNodeClass
public sealed interface Small extends SmallOps {
  record Lit(int value) implements Small {}

  record Column(String name) implements Small {}

  record Neg(Small operand) implements Small {}

  record Add(Small left, Small right) implements Small {}

  record Mul(Small left, Small right) implements Small {}

  record If(Small test, Small then, Small otherwise) implements Small {}

  record Call(String name, List<Small> args) implements Small {}

  /** Returns a random tree of some number of nodes. */
  static Small random(Random random, int size) {
    int kind = random.nextInt(10);
    if (size == 1) {
      return kind < 5 ? new Lit(random.nextInt(10)) : new Column("c" + kind);
    } else if (size == 2 || kind == 0) {
      return new Neg(random(random, size - 1));
    }
    int first = 1 + random.nextInt(size - 2);
    Small left = random(random, first);
    int rest = size - 1 - first;
    if (kind == 1 && rest > 1) {
      return new If(left, random(random, rest / 2), random(random, rest - rest / 2));
    }
    Small right = random(random, rest);
    return kind < 4
        ? new Call("f", List.of(left, right))
        : kind < 7 ? new Add(left, right) : new Mul(left, right);
  }
}
