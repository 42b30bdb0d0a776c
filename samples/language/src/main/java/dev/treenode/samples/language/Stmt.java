package dev.treenode.samples.language;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Optional;

/** A statement. A program is a {@link Block}. */
@TreeNodeClass
public sealed interface Stmt extends Node, StmtOps {
  record Block(List<Stmt> statements) implements Stmt {}

  /** Binds a name up to the end of its block or loop. With no {@code init}, it is zero or false. */
  record Declare(Type type, String name, Optional<Expr> init, Meta meta) implements Stmt {}

  @TreeNodeClass
  record Assign(String name, Expr value, Meta meta) implements Stmt, StmtAssignOps {}

  record Print(Expr value) implements Stmt {}

  record If(Expr test, Block then, Optional<Block> otherwise, Meta meta) implements Stmt {}

  record While(Expr test, Block body, Meta meta) implements Stmt {}

  record For(Optional<Stmt> init, Expr test, Optional<Assign> update, Block body, Meta meta)
      implements Stmt {}

  record Break(Meta meta) implements Stmt {}
}
