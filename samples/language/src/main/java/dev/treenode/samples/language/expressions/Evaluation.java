package dev.treenode.samples.language.expressions;

import dev.treenode.walk.Folding;
import dev.treenode.walk.Walk;

/** Evaluates a well-typed expression, and only the branch that is taken. True is 1, and false 0. */
public final class Evaluation implements CoreFolder<Long> {
  private static final Folding<Core, Names<Long>, Long> FOLD =
      Walk.<Core, Names<Long>>define()
          .<Long>folding(
              (node, results, step) -> new Evaluation(step.context()).combine(node, results.all()))
          .before(
              CoreSlots.LET_BODY,
              (let, body) -> body.passDown(body.context().with(let.name(), body.earlier().last())))
          .before(CoreSlots.IF_THEN, (branch, then) -> then.skipIf(then.earlier().last() == 0))
          .before(
              CoreSlots.IF_OTHERWISE,
              (branch, other) -> other.skipIf(other.earlier().of(branch.test()) != 0));

  private final Names<Long> names;

  private Evaluation(Names<Long> names) {
    this.names = names;
  }

  public static long valueOf(Core expression) {
    return FOLD.on(CoreTrees.of(expression), Names.none()).fold();
  }

  @Override
  public Long foldNum(Core.Num num) {
    return num.value();
  }

  @Override
  public Long foldBool(Core.Bool bool) {
    return bool.value() ? 1L : 0L;
  }

  @Override
  public Long foldVar(Core.Var var) {
    return names.get(var.name());
  }

  @Override
  public Long foldBinary(Core.Binary binary, Long left, Long right) {
    if (binary.op() == Op.DIVIDE && right == 0) {
      throw new ExpressionException("division by zero");
    }
    return switch (binary.op()) {
      case PLUS -> left + right;
      case MINUS -> left - right;
      case DIVIDE -> left / right;
      case LESS -> left < right ? 1L : 0L;
    };
  }

  /** The branch that was skipped is null. */
  @Override
  public Long foldIf(Core.If branch, Long test, Long then, Long otherwise) {
    return test != 0 ? then : otherwise;
  }

  @Override
  public Long foldLet(Core.Let let, Long init, Long body) {
    return body;
  }
}
