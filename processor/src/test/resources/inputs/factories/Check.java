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

record Quote(Formula inside) implements Formula {
  @Rebuild
  static Formula of(Formula inside) {
    return inside instanceof Var variable ? new Var("'" + variable.name()) : new Quote(inside);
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

    // A node that the factory picks from below is not offered again, on both sides of the recursion limit.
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
              seen.add("left " + ((Var) node.operand()).name());
              return new Var("dropped");
            }
          }.rewrite(tree);
      assertThat(seen).containsExactly("x", "left x").inOrder();
      assertThat(result.structurallyEquals(boxed(y, depth))).isTrue();
      assertThat(tree.transformUp(Var.class, each -> each == x ? new Not(y) : each).structurallyEquals(result)).isTrue();

      Rule<Formula> rule = Rule.bottomUp("negate", Var.class, each -> each == x ? new Not(y) : each);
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

    for (int depth : new int[] {0, 500}) {
      aRuleIsAppliedOnceToEachVariable(depth);
      aNodeThatTheFactoryMadeIsOffered(depth);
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

  private static void aRuleIsAppliedOnceToEachVariable(int depth) {
    Formula x = new Var("x");
    Formula tree = boxed(new Not(x), depth);
    int[] open = {0};
    for (Formula negated :
        List.<Formula>of(
            tree.transformUp(each -> each instanceof Var ? Not.of(each) : each),
            tree.transformUp(Var.class, Not::of),
            Rule.bottomUp("negate", Var.class, Not::of).apply(tree),
            RuleExecutor.<Formula>of(Batch.once("once", Rule.bottomUp("negate", Var.class, Not::of))).execute(tree),
            Walk.of(tree)
                .onEnter((each, step) -> open[0]++)
                .onExit((each, step) -> open[0]--)
                .onExit(Var.class, (each, step) -> step.replace(Not.of(each)))
                .run(),
            new FormulaRewriter() {
              @Override
              protected Formula enterAnyNode(Formula node) {
                open[0]++;
                return node;
              }

              @Override
              protected Formula enterNot(Not node) {
                // A replacement's children are reached by another route.
                return new Not(node.operand());
              }

              @Override
              protected Formula exitVar(Var node) {
                return Not.of(node);
              }

              @Override
              protected Formula exitAnyNode(Formula node) {
                open[0]--;
                return node;
              }
            }.rewrite(tree))) {
      assertThat(negated.structurallyEquals(boxed(x, depth))).isTrue();
    }
    assertThat(open[0]).isEqualTo(0);
  }

  private static void aNodeThatTheFactoryMadeIsOffered(int depth) {
    Formula tree = boxed(new Quote(new Box(new Var("x"))), depth);
    java.util.function.UnaryOperator<Formula> rule =
        each ->
            each instanceof Box box && box.inside().equals(new Var("x"))
                ? box.inside()
                : each.equals(new Var("'x")) ? new Var("seen") : each;
    Formula expected = boxed(new Var("seen"), depth);
    assertThat(tree.transformUp(rule).structurallyEquals(expected)).isTrue();
    assertThat(Rule.bottomUp("unbox", Formula.class, rule).apply(tree).structurallyEquals(expected)).isTrue();
  }

  private static Formula boxed(Formula inside, int depth) {
    return depth == 0 ? inside : new Box(boxed(inside, depth - 1));
  }
}
