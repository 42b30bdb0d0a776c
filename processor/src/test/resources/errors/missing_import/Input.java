package missing_import;

import dev.treenode.TreeNodeClass;

// A forgotten import: nothing else is generated in the first round.
@TreeNodeClass sealed interface Expr extends ExprOps {
  // [treenode:unresolved] Expr.Call.args uses Arguments, which cannot be found, so it may hide children. Import or generate that type, or add it to the class path.
  record Call(Arguments args) implements Expr {} // and its own
}
abstract class Printer extends ExprScanner implements ExprVisitor<String> {}
