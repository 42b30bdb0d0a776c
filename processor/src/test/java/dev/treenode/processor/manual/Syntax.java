package dev.treenode.processor.manual;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Syntax extends SyntaxOps {
  @TreeNodeClass
  sealed interface Stmt extends Syntax, SyntaxStmtOps {}

  record Print(Name name) implements Stmt {}

  record Name(String text) implements Syntax {}
}
