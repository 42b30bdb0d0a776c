package dev.treenode.samples.language.expressions;

import dev.treenode.Lowering;
import dev.treenode.Meta;
import java.util.List;

/** Removes the forms that {@link Core} lacks. Every other record is copied to its twin. */
@Lowering(from = Surface.class, to = Core.class)
public final class Desugar extends DesugarBase {
  @Override
  public Core foldNeg(Surface.Neg neg, Core operand) {
    return new Core.Binary(Op.MINUS, new Core.Num(0), operand, neg.meta());
  }

  @Override
  public Core foldAnd(Surface.And and, List<Core> operands) {
    Core rest = new Core.Bool(true);
    for (int i = operands.size() - 1; i >= 0; i--) {
      rest = new Core.If(operands.get(i), rest, new Core.Bool(false), Meta.current());
    }
    return rest;
  }
}
