package dev.treenode.samples.language;

import dev.treenode.samples.language.Expr.Let;
import dev.treenode.samples.language.Expr.Literal;
import dev.treenode.samples.language.Expr.Var;
import java.util.Map;

/** Removes each let that only names a variable or a literal. The program must be checked. */
public final class Aliases {
  private Aliases() {}

  public static Stmt inline(Stmt program) {
    return program.transformUp(
        Let.class,
        let ->
            let.init() instanceof Var || let.init() instanceof Literal
                ? Names.SCOPES.substitute(let.body(), Map.of(let.name(), let.init()))
                : let);
  }
}
