package dev.treenode.samples.language;

import dev.treenode.samples.language.Stmt.Assign;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.scope.Binding;
import dev.treenode.walk.Edits;

/** Removes each variable that nothing reads, with its assignments, in one batch of edits. */
public final class UnreadVariables {
  private UnreadVariables() {}

  public static Stmt remove(Stmt program) {
    Edits<Node> edits = Edits.on(program);
    for (Binding<Node> variable : Names.SCOPES.resolve(program).bindings()) {
      if (variable.binder().node() instanceof Declare
          && variable.uses().stream().allMatch(use -> use.node() instanceof Assign)) {
        edits.delete(variable.binder());
        variable.uses().forEach(edits::delete);
      }
    }
    return edits.apply(Stmt.class);
  }
}
