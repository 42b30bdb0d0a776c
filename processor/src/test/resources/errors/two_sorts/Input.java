package two_sorts;

import dev.treenode.*;
import java.util.*;

interface Node extends TreeNode<Node> {}
@TreeNodeClass interface Expr extends Node, ExprOps {}
@TreeNodeClass interface Stmt extends Node, StmtOps {}

// [treenode:two-sorts] Call is below two annotated sorts, Expr and Stmt, whose rewrites return different types. Seal the family down to it, or remove @TreeNodeClass and the Ops supertype from one sort.
@TreeNodeClass record Call() implements Expr, Stmt, CallOps {} // and its own
