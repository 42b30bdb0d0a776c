package dev.treenode.samples.language.expressions;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.samples.language.expressions.Surface.*;
import dev.treenode.testing.RandomTrees;
import dev.treenode.testing.TreeProperty;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Holds the lowering and the evaluation to a plain interpreter, on trees from the grammar. */
class RandomExpressionsTest {
  /** Each name is declared around the tree, so every program is well scoped. */
  private static final RandomTrees<Surface> PROGRAMS =
      RandomTrees.of(SurfaceTrees.family())
          .with(String.class, random -> random.nextBoolean() ? "x" : "y")
          .map(body -> new Let("x", new Num(1), new Let("y", new Num(2), body)));

  private static long interpret(Surface tree, Map<String, Long> names) {
    if (tree instanceof Var name) {
      return names.get(name.name());
    } else if (tree instanceof Let let) {
      Map<String, Long> inner = new HashMap<>(names);
      inner.put(let.name(), interpret(let.init(), names));
      return interpret(let.body(), inner);
    } else if (tree instanceof If branch) {
      return interpret(
          interpret(branch.test(), names) != 0 ? branch.then() : branch.otherwise(), names);
    } else if (tree instanceof And and) {
      return and.operands().stream().allMatch(each -> interpret(each, names) != 0) ? 1 : 0;
    } else if (tree instanceof Neg neg) {
      return -interpret(neg.operand(), names);
    } else if (tree instanceof Binary binary) {
      long left = interpret(binary.left(), names);
      long right = interpret(binary.right(), names);
      return switch (binary.op()) {
        case PLUS -> left + right;
        case MINUS -> left - right;
        case DIVIDE -> left / right;
        case LESS -> left < right ? 1 : 0;
      };
    }
    return tree instanceof Num num ? num.value() : ((Bool) tree).value() ? 1 : 0;
  }

  /** Returns nothing for a division by zero. */
  private static Optional<Long> outcome(LongSupplier run) {
    try {
      return Optional.of(run.getAsLong());
    } catch (ArithmeticException | ExpressionException divisionByZero) {
      return Optional.empty();
    }
  }

  private static void checkKeepsTheValue(UnaryOperator<Core> pass) {
    TreeProperty.forAll(PROGRAMS)
        .check(
            program -> {
              Core core = pass.apply(new Desugar().fold(program));
              assertThat(outcome(() -> Evaluation.valueOf(core)))
                  .isEqualTo(outcome(() -> interpret(program, Map.of())));
            });
  }

  @Test
  void aLoweredProgramHasTheValueOfItsSource() {
    checkKeepsTheValue(core -> core);
  }

  /** The planted bug: it also replaces a name where an inner {@code let} hides it. */
  private static Core inline(Core.Let let) {
    return let.init() instanceof Core.Num
        ? CoreTrees.of(let.body())
            .transformUp(Core.Var.class, use -> use.name().equals(let.name()) ? let.init() : use)
        : let;
  }

  @Test
  void inliningThatIgnoresHidingIsCaughtAndShownInOneLet() {
    AssertionError failure =
        assertThrows(
            AssertionError.class,
            () ->
                checkKeepsTheValue(
                    core ->
                        CoreTrees.of(core)
                            .transformUp(Core.Let.class, RandomExpressionsTest::inline)));
    assertThat(failure).hasMessageThat().contains("to 7:");
    assertThat(failure)
        .hasMessageThat()
        .contains("new Surface.Let(\"x\", new Surface.Bool(false), new Surface.Var(\"x\"");
  }
}
