package dev.treenode.rules;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.rules.Expr.Add;
import dev.treenode.rules.Expr.Lit;
import dev.treenode.rules.Expr.Neg;
import dev.treenode.rules.Expr.Var;
import java.util.function.UnaryOperator;

final class Fixtures {
  static final Expr X = new Var("x");

  static final Rule<Expr> DECREMENT =
      Rule.bottomUp("Decrement", Lit.class, lit -> lit.value() > 0 ? lit(lit.value() - 1) : lit);

  static final Rule<Expr> FOLD =
      Rule.bottomUp(
          "Fold",
          Add.class,
          add ->
              add.left() instanceof Lit a && add.right() instanceof Lit b
                  ? lit(a.value() + b.value())
                  : add);

  static final Rule<Expr> NEGATE =
      Rule.bottomUp(
          "Negate", Neg.class, neg -> neg.child() instanceof Lit lit ? lit(-lit.value()) : neg);

  private Fixtures() {}

  static Expr lit(int value) {
    return new Lit(value);
  }

  static Expr add(Expr left, Expr right) {
    return new Add(left, right);
  }

  static Expr nest(int levels, Expr bottom, UnaryOperator<Expr> wrap) {
    Expr tree = bottom;
    for (int i = 0; i < levels; i++) {
      tree = wrap.apply(tree);
    }
    return tree;
  }

  /** Returns a full tree of additions with no sharing, and one other leaf at the far left. */
  static Expr balanced(int levels, Expr leftmost) {
    return levels == 0
        ? leftmost
        : add(balanced(levels - 1, leftmost), balanced(levels - 1, new Var("x")));
  }

  static RuleExecutor<Expr> executor(Batch... batches) {
    return RuleExecutor.of(batches);
  }

  static RuleException failure(RuleExecutor<Expr> executor, Expr tree) {
    return assertThrows(RuleException.class, () -> executor.execute(tree));
  }
}
