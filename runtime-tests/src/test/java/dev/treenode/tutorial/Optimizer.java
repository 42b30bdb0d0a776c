package dev.treenode.tutorial;

import dev.treenode.rules.Batch;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.tutorial.Core.Binary;
import dev.treenode.tutorial.Core.Let;
import dev.treenode.tutorial.Core.Lit;
import dev.treenode.tutorial.Core.Var;
import dev.treenode.walk.Walk;

/** Computes what is known before the program runs. */
final class Optimizer {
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
    if (!(let.value() instanceof Lit constant)) {
      return let;
    }
    // The context says whether the name still means this let's variable.
    return Walk.of(let.body(), true)
        .onEnter(
            Let.class,
            (inner, step) -> {
              if (inner.name().equals(let.name())) {
                step.passDown(CoreSlots.LET_BODY, false);
              }
            })
        .onExit(
            Var.class,
            (use, step) -> {
              if (step.context() && use.name().equals(let.name())) {
                step.replace(constant);
              }
            })
        .run();
  }
}
