package dev.treenode.tutorial;

import dev.treenode.rules.Batch;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.scope.Scopes;
import dev.treenode.tutorial.Core.Binary;
import dev.treenode.tutorial.Core.Let;
import dev.treenode.tutorial.Core.Lit;
import dev.treenode.tutorial.Core.Var;
import java.util.Map;

/** Computes what is known before the program runs. */
final class Optimizer {
  static final Scopes<Core> SCOPES =
      Scopes.of(CoreTrees.family())
          .use(Var.class, Var::name, CoreTrees::withName)
          .binder(Let.class, Let::name, CoreTrees::withName, CoreSlots.LET_BODY);

  static final RuleExecutor<Core> RULES =
      RuleExecutor.of(
          Batch.fixedPoint(
              "Simplify",
              Rule.bottomUp("Compute", Binary.class, Optimizer::compute),
              Rule.bottomUp("Inline", Let.class, Optimizer::inline)));

  private static Core compute(Binary binary) {
    if (binary.left() instanceof Lit a && binary.right() instanceof Lit b) {
      return switch (binary.op()) {
        case PLUS -> new Lit(Math.addExact(a.value(), b.value()));
        case MINUS -> new Lit(Math.subtractExact(a.value(), b.value()));
        case QUOTIENT -> new Lit(Math.toIntExact((long) a.value() / b.value()));
      };
    }
    return binary;
  }

  private static Core inline(Let let) {
    return let.value() instanceof Lit constant
        ? SCOPES.substitute(let.body(), Map.of(let.name(), constant))
        : let;
  }
}
