package dev.treenode.core;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;

/** A family with sorts, a hidden record and an open branch. */
@TreeNodeClass
public sealed interface Syntax extends SyntaxOps {
  @TreeNodeClass
  sealed interface Stmt extends Syntax, SyntaxStmtOps {}

  @TreeNodeClass
  sealed interface Value extends Syntax, SyntaxValueOps {}

  record Block(List<Stmt> body) implements Stmt {}

  record Print(Value value) implements Stmt {}

  record Num(int value, Meta meta) implements Value {}

  non-sealed interface Custom extends Value {}

  @TreeNodeClass
  record Twice(Value value) implements Custom, SyntaxTwiceOps {}

  record Forgotten() implements Custom {}
}
