package dev.treenode.tutorial;

import dev.treenode.Lowering;
import dev.treenode.Meta;
import dev.treenode.tutorial.Core.Op;

/** Turns the source language into the intermediate one. */
@Lowering(from = Syntax.class, to = Core.class)
final class Lower extends LowerBase {
  @Override
  protected Core.Expr lowerNeg(Syntax.Neg neg, Core.Expr operand) {
    return binary(Op.MINUS, new Core.Lit(0), operand);
  }

  @Override
  protected Core.Expr lowerAdd(Syntax.Add add, Core.Expr left, Core.Expr right) {
    return binary(Op.PLUS, left, right);
  }

  @Override
  protected Core.Expr lowerDiv(Syntax.Div div, Core.Expr left, Core.Expr right) {
    return binary(Op.QUOTIENT, left, right);
  }

  private static Core.Expr binary(Op op, Core.Expr left, Core.Expr right) {
    return new Core.Binary(op, left, right, Meta.current());
  }
}
