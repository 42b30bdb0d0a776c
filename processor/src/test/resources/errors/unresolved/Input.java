package unresolved;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass sealed interface Expr extends ExprOps {}
@TreeNodeClass record Neg(Expr operand) implements Expr, NegOps {}
// [treenode:unresolved] Call.args uses Argument, which cannot be found, so it may hide children. Import or generate that type, or add it to the class path.
record Call(List<Argument> args) implements Expr {} // and its own
abstract class Printer implements ExprVisitor<String> {}
