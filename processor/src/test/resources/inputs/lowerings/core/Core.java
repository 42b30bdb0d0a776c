package lowerings.core;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@TreeNodeClass
public sealed interface Core {
  sealed interface Expr extends Core {
    record Block(Stmt.Block body) implements Expr {}
  }

  sealed interface Stmt extends Core {
    record Block(List<Stmt> statements) implements Stmt {}
  }

  record Num(int value, Meta where) implements Expr {}

  record Sub(Expr right, Expr left, Meta meta) implements Expr {}

  record Match(List<Arm> arms, Optional<Expr> otherwise, Map<String, Expr[]> named) implements Stmt {}

  record Arm(String name, Expr body) {}

  enum Unit implements Expr {
    OTHER,
    UNIT
  }
}
