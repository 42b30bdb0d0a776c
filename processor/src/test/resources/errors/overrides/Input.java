package overrides;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass sealed interface Expr extends ExprOps {
  // [treenode:overrides] Expr.containsChild would override TreeNode.containsChild, which must agree with the generated code. Rename it, or drop the Ops supertype and use ExprTrees.of(node).
  default boolean containsChild(Expr node) { return false; }
}
// [treenode:overrides] Call.children would override TreeNode.children, which must agree with the generated code. Rename it, or drop the Ops supertype and use ExprTrees.of(node).
record Call(Expr function, List<Expr> children) implements Expr {}
record Neg(Expr operand) implements Expr {
  // [treenode:overrides] Neg.children would override TreeNode.children, which is generated from the components. Delete it or, to keep it, drop the Ops supertype and use ExprTrees.of(node).
  public List<Expr> children() { return List.of(); }
}
// [treenode:overrides] Sized.treeSize would override TreeNode.treeSize, which must agree with the generated code. Rename it, or drop the Ops supertype and use ExprTrees.of(node).
record Sized(long treeSize) implements Expr {}
// [treenode:overrides] Noted.meta would override TreeNode.meta, which must agree with the generated code. Rename it, or drop the Ops supertype and use ExprTrees.of(node).
record Noted(String meta) implements Expr {} // and its own
sealed interface Branching extends Expr {
  // [treenode:overrides] Branching.children would override TreeNode.children, which is generated from the components. Delete it or, to keep it, drop the Ops supertype and use ExprTrees.of(node).
  List<Expr> children();
}
record If(Expr test) implements Branching {} // and its own
record Unless(Expr test) implements Branching {} // and its own
@TreeNodeClass sealed interface Typed<T> extends TypedOps<T> {}
// [treenode:overrides] And.children would override TreeNode.children, which must agree with the generated code. Rename it, or drop the Ops supertype and use TypedTrees.of(node).
record And(List<Typed<Boolean>> children) implements Typed<Boolean> {} // and its own
