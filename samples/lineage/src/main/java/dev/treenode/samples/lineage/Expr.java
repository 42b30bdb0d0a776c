package dev.treenode.samples.lineage;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** As much of an expression as lineage needs: the input columns that its value depends on. */
@TreeNodeClass(visitors = false)
sealed interface Expr extends ExprOps {
  Expr CONSTANT = new Call(List.of());

  record InputRef(int index) implements Expr {}

  /** Any function of its operands. A constant is one without operands. */
  record Call(List<Expr> operands) implements Expr {}

  /** Exists only while {@link ExprReader} works its way down. */
  record Unread(Json json) implements Expr {}
}
