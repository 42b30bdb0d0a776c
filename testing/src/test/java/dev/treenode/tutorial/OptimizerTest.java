package dev.treenode.tutorial;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.treenode.rules.RuleExecutor;
import dev.treenode.testing.RandomTrees;
import dev.treenode.testing.TreeProperty;
import java.util.List;
import org.junit.jupiter.api.Test;

class OptimizerTest {
  @Test
  void theRulesKeepWhatAProgramDoes() {
    check(Optimizer.RULES);
  }

  static void check(RuleExecutor<Core> rules) {
    RandomTrees<Core.Expr> programs =
        RandomTrees.of(CoreTrees.family(), Core.Expr.class)
            .wellScoped(Optimizer.SCOPES, new Core.Lit(1));
    TreeProperty.forAll(programs)
        .check(program -> assertEquals(outputOf(program), Interpreter.run(rules.execute(program))));
  }

  private static List<Integer> outputOf(Core program) {
    try {
      return Interpreter.run(program);
    } catch (ArithmeticException e) {
      return abort("The program divides by zero, or overflows");
    }
  }
}
