package dev.treenode.samples.language;

import dev.treenode.samples.language.Expr.Var;
import dev.treenode.samples.language.Stmt.Assign;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Edits;
import java.util.ArrayList;
import java.util.List;

/**
 * Removes each variable that nothing reads, with its assignments. That is known only at the end of
 * the walk, so the places are kept as cursors and deleted in one batch.
 */
public final class UnreadVariables {
  private static final class Usage {
    boolean read;
  }

  private record Write(Cursor<Node> place, Usage variable) {}

  private UnreadVariables() {}

  public static Stmt remove(Stmt program) {
    List<Write> writes = new ArrayList<>();
    Scopes.walk(program, type -> new Usage())
        .onExit(Var.class, (var, step) -> step.context().get(var.name()).read = true)
        .onExit(
            Declare.class,
            (d, step) -> writes.add(new Write(step.cursor(), step.context().get(d.name()))))
        .onExit(
            Assign.class,
            (a, step) -> writes.add(new Write(step.cursor(), step.context().get(a.name()))))
        .run();

    Edits<Node> edits = Edits.on(program);
    writes.stream()
        .filter(write -> !write.variable().read)
        .map(Write::place)
        .forEach(edits::delete);
    return edits.apply(Stmt.class);
  }
}
