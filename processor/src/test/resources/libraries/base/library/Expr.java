package library;

import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import java.util.Optional;

@TreeNodeClass
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  @TreeNodeClass
  record Neg(Expr operand) implements Expr, ExprNegOps {}

  non-sealed interface Custom extends Expr {}

  record When(Expr test, @NotChild Expr ignoredOriginal, Optional<Expr> then) {}

  sealed interface Part {
    record Text(String text) implements Part {}

    record Hole(Expr value) implements Part {}
  }

  class Symbol {
    private Expr definition;
  }

  class Settings {
    private Absent optionalDependency;
    @NotChild private Expr cache;
  }
}
