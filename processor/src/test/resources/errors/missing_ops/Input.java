package missing_ops;

import dev.treenode.TreeNodeClass;


// [treenode:missing-ops] Expr is annotated with @TreeNodeClass, so it must list ExprOps among its supertypes. Add it to the extends clause.
@TreeNodeClass sealed interface Expr {
  record Neg(Expr operand) implements Expr {}
  @TreeNodeClass record Not(Expr operand) implements Expr, ExprNotOps {}
}
abstract class Printer implements ExprVisitor<String> {}
// [treenode:missing-ops] Rose is annotated with @TreeNodeClass, so it must list RoseOps<T> among its supertypes. Add it to the extends clause.
@TreeNodeClass interface Rose<T> {}
