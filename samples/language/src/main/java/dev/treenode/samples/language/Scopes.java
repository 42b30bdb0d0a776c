package dev.treenode.samples.language;

import dev.treenode.samples.language.Expr.Let;
import dev.treenode.samples.language.Stmt.Block;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.samples.language.Stmt.For;
import dev.treenode.walk.Walk;
import java.util.function.Function;

/** The language's scope rules, as a walk that a pass adds its own hooks to. */
final class Scopes {
  private Scopes() {}

  /**
   * Returns a walk whose context has, for each visible name, what {@code bind} made of its type.
   */
  static <T> Walk<Node, Scope<T>> walk(Stmt program, Function<Type, T> bind) {
    return Walk.of(program, new Scope<T>())
        .onEnter(Block.class, (block, step) -> step.passDown(step.context().nested()))
        .onEnter(For.class, (loop, step) -> step.passDown(step.context().nested()))
        .onEnter(
            Let.class,
            (let, step) ->
                step.passDown(
                    NodeSlots.LET_BODY,
                    step.context().nested().declare(let.name(), bind.apply(let.type()))))
        .onExit(Declare.class, (d, step) -> step.context().declare(d.name(), bind.apply(d.type())));
  }
}
