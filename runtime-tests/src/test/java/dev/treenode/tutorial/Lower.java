package dev.treenode.tutorial;

import dev.treenode.Lowering;
import dev.treenode.Meta;
import dev.treenode.tutorial.Core.Op;

/** Turns the source language into the intermediate one. */
@Lowering(from = Syntax.class, to = Core.class)
final class Lower extends LowerBase {
  @Override
  public Core foldNeg(Syntax.Neg neg, Core operand) {
    return binary(Op.MINUS, new Core.Lit(0), operand);
  }

  @Override
  public Core foldAdd(Syntax.Add add, Core left, Core right) {
    return binary(Op.PLUS, left, right);
  }

  @Override
  public Core foldDiv(Syntax.Div div, Core left, Core right) {
    return binary(Op.QUOTIENT, left, right);
  }

  private static Core binary(Op op, Core left, Core right) {
    return new Core.Binary(op, (Core.Expr) left, (Core.Expr) right, Meta.current());
  }
}
