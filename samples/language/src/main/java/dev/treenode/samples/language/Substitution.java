package dev.treenode.samples.language;

import dev.treenode.samples.language.Expr.Let;
import dev.treenode.samples.language.Expr.Literal;
import dev.treenode.samples.language.Expr.Var;
import dev.treenode.walk.Attribute;
import dev.treenode.walk.Step;
import dev.treenode.walk.Walk;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Capture-avoiding substitution, and the inlining that needs it. */
public final class Substitution {
  private static final Attribute<Node, Set<String>> FREE_VARIABLES =
      Attribute.define(
          (node, free) -> {
            Set<String> names = new HashSet<>();
            if (node instanceof Var var) {
              names.add(var.name());
            } else if (node instanceof Let let) {
              names.addAll(free.of(let.body()));
              names.remove(let.name());
              names.addAll(free.of(let.init()));
            } else {
              node.children().forEach(child -> names.addAll(free.of(child)));
            }
            return names;
          });

  private Substitution() {}

  /** Removes each let that only names a variable or a literal. The program must be checked. */
  public static Stmt inlineAliases(Stmt program) {
    return program.transformUp(
        Let.class,
        let ->
            let.init() instanceof Var || let.init() instanceof Literal
                ? substitute(let.body(), Map.of(let.name(), let.init()))
                : let);
  }

  /** Replaces free variables, all at once. A binder that would capture one is renamed. */
  public static Expr substitute(Expr expr, Map<String, Expr> replacements) {
    return Walk.of(expr, replacements)
        .onEnter(Let.class, Substitution::enterBinder)
        .onExit(
            Var.class, (var, step) -> step.replace(step.context().getOrDefault(var.name(), var)))
        .run(Expr.class);
  }

  private static void enterBinder(Let let, Step<Node, Map<String, Expr>> step) {
    Map<String, Expr> inBody = new HashMap<>(step.context());
    inBody.remove(let.name());
    inBody.keySet().retainAll(FREE_VARIABLES.of(let.body()));
    Set<String> incoming = new HashSet<>();
    inBody.values().forEach(replacement -> incoming.addAll(FREE_VARIABLES.of(replacement)));
    if (incoming.contains(let.name())) {
      String fresh = let.name();
      while (incoming.contains(fresh) || FREE_VARIABLES.of(let.body()).contains(fresh)) {
        fresh += "_";
      }
      inBody.put(let.name(), new Var(fresh, let.meta()));
      step.replace(let.withName(fresh));
    }
    step.passDown(NodeSlots.LET_BODY, inBody);
  }
}
