package dev.treenode.rules;

import static dev.treenode.rules.Fixtures.*;

import dev.treenode.rules.Expr.*;
import java.util.List;

/** Runs rules on a tree of a million nodes, for a test that limits the heap of its process. */
final class LargeRunaways {
  private LargeRunaways() {}

  public static void main(String[] args) {
    Expr tree = balanced(19, X);
    Rule<Expr> split = Rule.bottomUp("Split", Var.class, v -> add(new Var("l"), new Var("r")));
    Rule<Expr> copy = Rule.wholeTree("Copy", Expr.class, root -> root.transformUp(Neg::new));
    Rule<Expr> bind = Rule.bottomUp("Bind", Var.class, v -> add(lit(1), lit(1)));
    for (List<Rule<Expr>> rules : List.of(List.of(split), List.of(copy), List.of(bind, FOLD))) {
      try {
        System.out.println(executor(Batch.fixedPoint("B", rules)).execute(tree));
      } catch (RuleException e) {
        System.out.println(e.ruleNames());
      }
    }
  }
}
