package dev.treenode.tutorial;

import dev.treenode.tutorial.Syntax.Let;
import dev.treenode.tutorial.Syntax.Var;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the variables that are used where they are not defined. */
final class ScopeCheck {
  static List<Var> undefined(Syntax program, Set<String> inputs) {
    List<Var> found = new ArrayList<>();
    Walk.of(program, inputs)
        .onEnter(
            Let.class,
            (let, step) -> {
              Set<String> inner = new HashSet<>(step.context());
              inner.add(let.name());
              step.passDown(SyntaxSlots.LET_BODY, inner);
            })
        .onEnter(
            Var.class,
            (use, step) -> {
              if (!step.context().contains(use.name())) {
                found.add(use);
              }
            })
        .run();
    return found;
  }
}
