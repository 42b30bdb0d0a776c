package missing_ops;

import dev.treenode.TreeNodeClass;


// [treenode:missing-ops] Expr is annotated with @TreeNodeClass, so it must list ExprOps among its supertypes. Add it to the extends clause.
@TreeNodeClass sealed interface Expr {
  record Neg(Expr operand) implements Expr {}
  @TreeNodeClass record Not(Expr operand) implements Expr, ExprNotOps {}
}
abstract class Printer implements ExprVisitor<String> {}
// [treenode:missing-ops] Rose is not sealed, so its node classes are not known. Seal it, or list them in @TreeNodeClass(cases = ...). For a family that others can extend, add RoseOps<T> to the extends clause, and annotate each node.
@TreeNodeClass interface Rose<T> {}
