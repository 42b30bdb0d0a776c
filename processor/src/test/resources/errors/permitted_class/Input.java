package permitted_class;

import dev.treenode.TreeNodeClass;

@TreeNodeClass sealed interface Expr extends ExprOps {}
record Neg(Expr operand) implements Expr {}
// [treenode:not-a-record] Lit cannot be a tree node, as it is not a record, an enum or an interface. Make it a record.
final class Lit implements Expr {}
