package dev.treenode.search;

import dev.treenode.CurrentOrigin;
import dev.treenode.Origin;
import dev.treenode.rules.Rule;
import dev.treenode.search.Expr.Add;
import dev.treenode.search.Expr.Div;
import dev.treenode.search.Expr.Lit;
import dev.treenode.search.Expr.Mul;
import dev.treenode.search.Expr.Neg;
import dev.treenode.search.Expr.Shl;
import dev.treenode.search.Expr.Var;
import dev.treenode.search.Plan.Join;
import dev.treenode.search.Plan.Scan;
import java.util.List;
import java.util.function.Supplier;

final class Fixtures {
  static final Expr A = new Var("a");
  static final Expr B = new Var("b");
  static final Expr ONE = new Lit(1);
  static final Expr TWO = new Lit(2);

  static final Rule<Expr> SHIFT =
      Rule.bottomUp(
          "Shift",
          Mul.class,
          mul -> mul.right().equals(TWO) ? new Shl(mul.left(), new Lit(1)) : mul);

  static final Rule<Expr> CANCEL =
      Rule.bottomUp(
          "Cancel",
          Div.class,
          div ->
              div.left() instanceof Mul mul && mul.right().equals(div.right()) ? mul.left() : div);

  static final Rule<Expr> DROP_ONE =
      Rule.bottomUp("DropOne", Mul.class, mul -> mul.right().equals(ONE) ? mul.left() : mul);

  static final Rule<Expr> NEG_NEG =
      Rule.bottomUp("NegNeg", Neg.class, neg -> neg.child() instanceof Neg in ? in.child() : neg);

  static final Rule<Expr> FOLD =
      Rule.bottomUp(
          "Fold",
          Add.class,
          add ->
              add.left() instanceof Lit a && add.right() instanceof Lit b
                  ? new Lit(a.value() + b.value())
                  : add);

  static final Rule<Expr> COMMUTE =
      Rule.bottomUp("Commute", Add.class, add -> new Add(add.right(), add.left()));

  static final Rule<Expr> ASSOCIATE =
      Rule.bottomUp(
          "Associate",
          Add.class,
          add ->
              add.left() instanceof Add left
                  ? new Add(left.left(), new Add(left.right(), add.right()))
                  : add);

  /** It never runs out. */
  static final Rule<Expr> COUNT_UP =
      Rule.bottomUp("CountUp", Lit.class, lit -> new Neg(new Neg(new Lit(lit.value() + 1))));

  static final Rule<Plan> SWAP =
      Rule.bottomUp("Swap", Join.class, join -> new Join(join.right(), join.left()));

  static final Rule<Plan> ROTATE =
      Rule.bottomUp(
          "Rotate",
          Join.class,
          join ->
              join.left() instanceof Join left
                  ? new Join(left.left(), new Join(left.right(), join.right()))
                  : join);

  /** A node costs 1, a product 4 and a quotient 10. */
  static final Search<Expr> ARITHMETIC =
      Search.withCost(
          (node, children) ->
              (node instanceof Div ? 10 : node instanceof Mul ? 4 : 1) + sum(children));

  static final Search<Plan> SMALLEST_PLAN = Search.withCost((node, children) -> 1 + sum(children));

  private Fixtures() {}

  static double sum(List<Double> costs) {
    double sum = 0;
    for (double cost : costs) {
      sum += cost;
    }
    return sum;
  }

  static <T> T onLine(int line, Supplier<T> builder) {
    return CurrentOrigin.withOrigin(Origin.at(line, 0), builder);
  }

  /** Each join has an origin of its own. */
  static Plan joinOf(int tables) {
    Plan plan = new Scan("t0", 1);
    for (int i = 1; i < tables; i++) {
      Plan left = plan;
      Plan right = new Scan("t" + i, 1 << i);
      plan = onLine(i, () -> new Join(left, right));
    }
    return plan;
  }

  static int joinMembers(int tables) {
    return (int) Math.pow(3, tables) - (2 << tables) + 1 + tables;
  }
}
