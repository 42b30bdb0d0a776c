package own_visitor;

import dev.treenode.TreeNodeClass;

// [treenode:name-clash] Expr would generate own_visitor.ExprVisitor, which already exists. Rename one of them; if it is your own visitor, scanner or rewriter, use @TreeNodeClass(visitors = false).
@TreeNodeClass sealed interface Expr extends ExprOps {}
@TreeNodeClass record Lit() implements Expr, LitOps {}
interface ExprVisitor {}
