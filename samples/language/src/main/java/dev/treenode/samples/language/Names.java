package dev.treenode.samples.language;

import static dev.treenode.scope.Visibility.laterSiblings;

import dev.treenode.samples.language.Expr.Let;
import dev.treenode.samples.language.Expr.Var;
import dev.treenode.samples.language.Stmt.Assign;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.scope.Scopes;

/** The language's scope rules, which every pass takes from here. */
final class Names {
  static final Scopes<Node> SCOPES =
      Scopes.of(NodeTrees.family())
          .use(Var.class, Var::name, NodeTrees::withName)
          .use(Assign.class, Assign::name, NodeTrees::withName)
          .binder(Let.class, Let::name, NodeTrees::withName, NodeSlots.LET_BODY)
          .binder(Declare.class, Declare::name, NodeTrees::withName, laterSiblings());

  private Names() {}
}
