package dev.treenode.samples.language.expressions;

import dev.treenode.Lowering;
import dev.treenode.walk.Folding;
import dev.treenode.walk.Walk;

/** Gives every node its type. The generated base copies the rest of each record. */
@Lowering(from = Core.class, to = Typed.class)
public final class Inference extends InferenceBase {
  /** A name that {@code let} binds has the type of its value. */
  private static final Folding<Core, Names<Typed>, Typed> FOLD =
      Walk.<Core, Names<Typed>>define()
          .<Typed>folding(
              (node, results, step) -> new Inference(step.context()).combine(node, results.all()))
          .before(
              CoreSlots.LET_BODY,
              (let, body) -> body.passDown(body.context().with(let.name(), body.earlier().last())));

  private final Names<Typed> names;

  private Inference(Names<Typed> names) {
    this.names = names;
  }

  public static Typed infer(Core expression) {
    return FOLD.on(CoreTrees.of(expression), Names.none()).fold();
  }

  @Override
  protected Type typeOfNum(Core.Num num) {
    return Type.INT;
  }

  @Override
  protected Type typeOfBool(Core.Bool bool) {
    return Type.BOOL;
  }

  @Override
  protected Type typeOfVar(Core.Var var) {
    return names.get(var.name()).type();
  }

  @Override
  protected Type typeOfBinary(Core.Binary binary, Typed left, Typed right) {
    require(Type.INT, left);
    require(Type.INT, right);
    return binary.op() == Op.LESS ? Type.BOOL : Type.INT;
  }

  @Override
  protected Type typeOfIf(Core.If branch, Typed test, Typed then, Typed otherwise) {
    require(Type.BOOL, test);
    require(then.type(), otherwise);
    return then.type();
  }

  @Override
  protected Type typeOfLet(Core.Let let, Typed init, Typed body) {
    return body.type();
  }

  private static void require(Type wanted, Typed actual) {
    if (actual.type() != wanted) {
      throw new ExpressionException("expected " + wanted + ", but found " + actual.type());
    }
  }
}
