package factories;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import dev.treenode.rules.*;
import dev.treenode.walk.*;
import java.util.*;

@TreeNodeClass
sealed interface Formula extends FormulaOps {}

record Var(String name) implements Formula {}

record Box(Formula inside) implements Formula {}

@TreeNodeClass
record Not(Formula operand) implements Formula, NotOps {
  Not {
    if (operand instanceof Not) {
      throw new IllegalArgumentException();
    }
  }

  @Rebuild
  static Formula of(Formula operand) {
    return operand instanceof Not not ? not.operand() : new Not(operand);
  }
}

record Pair(Formula first, Formula second, long size) implements Formula {
  @Rebuild(derived = "size")
  static Pair of(Formula second, Formula first) {
    return new Pair(first, second, first.treeSize() + second.treeSize());
  }
}

public class Check {
  public static void run() {
    Formula x = new Var("x");
    Formula y = new Var("y");
    assertThat(new Not(x).withOperand(new Not(y))).isSameInstanceAs(y);
    assertThat(new Not(x).withNewChildren(List.of(new Not(y)))).isSameInstanceAs(y);

    // The exit step is that of what the factory returned, on both sides of the recursion limit.
    for (int depth : new int[] {0, 500}) {
      Formula tree = boxed(new Not(x), depth);
      List<String> seen = new ArrayList<>();
      Formula result =
          new FormulaRewriter() {
            @Override
            protected Formula exitVar(Var node) {
              seen.add(node.name());
              return node == x ? new Not(y) : node;
            }

            @Override
            protected Formula exitNot(Not node) {
              throw new AssertionError();
            }
          }.rewrite(tree);
      assertThat(seen).containsExactly("x", "y").inOrder();
      assertThat(result.structurallyEquals(boxed(y, depth))).isTrue();
      assertThat(tree.transformUp(Var.class, each -> each == x ? new Not(y) : each).structurallyEquals(result)).isTrue();

      Rule rule = Rule.bottomUp("negate", Var.class, each -> each == x ? new Not(y) : each);
      Cursor<Formula> atX = Cursor.of(tree).follow("inside.".repeat(depth) + "operand");
      for (Formula other :
          List.<Formula>of(
              RuleExecutor.<Formula>of(Batch.once("once", rule)).execute(tree),
              RuleExecutor.<Formula>of(Batch.fixedPoint("pure", rule).pure()).execute(tree),
              RuleExecutor.<Formula>of(Batch.fused("fused", rule)).execute(tree),
              Edits.on(tree).replace(atX, new Not(y)).apply(),
              Walk.of(tree).onExit(Var.class, (each, step) -> step.replace(each == x ? new Not(y) : each)).run(),
              Walk.of(tree)
                  .onEnter(Var.class, (each, step) -> step.replace(each == x ? new Not(y) : each))
                  .onExit(Box.class, (each, step) -> assertThat(step.cursor().node()).isInstanceOf(Box.class))
                  .run(),
              tree.multiTransformDown(Var.class, each -> List.of(each == x ? new Not(y) : each)).findFirst().get())) {
        assertThat(other.structurallyEquals(result)).isTrue();
      }
    }

    // A walk keeps its place, although the node that it leaves is not the one that it entered.
    for (int depth : new int[] {0, 500}) {
      List<String> left = new ArrayList<>();
      Walk.of(boxed(new Not(x), depth + 1), 0)
          .onEnter(Box.class, (box, step) -> step.passDown(step.context() + 1))
          .onExit(Var.class, (each, step) -> step.replace(each == x ? new Not(y) : each))
          .onExit(Box.class, (box, step) -> left.add(step.context() + " " + step.cursor().depth()))
          .run();
      assertThat(left.get(0)).isEqualTo(depth + " " + depth);
      assertThat(left.get(depth)).isEqualTo("0 0");
    }

    Formula pair = Pair.of(y, x);
    assertThat(pair.children()).containsExactly(x, y).inOrder();
    assertThat(pair.mapChildren(Not::of)).isEqualTo(new Pair(new Not(x), new Not(y), 4));
  }

  private static Formula boxed(Formula inside, int depth) {
    return depth == 0 ? inside : new Box(boxed(inside, depth - 1));
  }
}
