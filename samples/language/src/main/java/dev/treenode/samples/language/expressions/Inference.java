package dev.treenode.samples.language.expressions;

import dev.treenode.walk.Folding;
import dev.treenode.walk.Walk;

/** Infers an expression's type. A name that {@code let} binds has the type of its value. */
public final class Inference implements CoreFolder<Inference.Type> {
  /** The types of the language. */
  public enum Type {
    INT,
    BOOL
  }

  private static final Folding<Core, Names<Type>, Type> FOLD =
      Walk.<Core, Names<Type>>define()
          .<Type>folding(
              (node, results, step) -> new Inference(step.context()).combine(node, results.all()))
          .before(
              CoreSlots.LET_BODY,
              (let, body) -> body.passDown(body.context().with(let.name(), body.earlier().last())));

  private final Names<Type> names;

  private Inference(Names<Type> names) {
    this.names = names;
  }

  public static Type typeOf(Core expression) {
    return FOLD.on(CoreTrees.of(expression), Names.none()).fold();
  }

  @Override
  public Type foldNum(Core.Num num) {
    return Type.INT;
  }

  @Override
  public Type foldBool(Core.Bool bool) {
    return Type.BOOL;
  }

  @Override
  public Type foldVar(Core.Var var) {
    return names.get(var.name());
  }

  @Override
  public Type foldBinary(Core.Binary binary, Type left, Type right) {
    require(Type.INT, left);
    require(Type.INT, right);
    return binary.op() == Op.LESS ? Type.BOOL : Type.INT;
  }

  @Override
  public Type foldIf(Core.If branch, Type test, Type then, Type otherwise) {
    require(Type.BOOL, test);
    require(then, otherwise);
    return then;
  }

  @Override
  public Type foldLet(Core.Let let, Type init, Type body) {
    return body;
  }

  private static void require(Type wanted, Type actual) {
    if (actual != wanted) {
      throw new ExpressionException("expected " + wanted + ", but found " + actual);
    }
  }
}
