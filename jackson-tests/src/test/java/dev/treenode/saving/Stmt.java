package dev.treenode.saving;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import java.util.List;

/** A family without the supertype, which holds another and shares a record's name with it. */
@TreeNodeClass(visitors = false)
public sealed interface Stmt {
  record Call(Expr callee) implements Stmt {}

  record Block(List<Stmt> body) implements Stmt {}

  record Held(TreeNode<?> node) implements Stmt {}
}
