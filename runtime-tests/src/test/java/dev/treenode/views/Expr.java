package dev.treenode.views;

import dev.treenode.Meta;
import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;

/** A family without the supertype, whose members take names that {@code TreeNode} has. */
@TreeNodeClass
public sealed interface Expr {
  record Lit(int value) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Call(String nodeName, List<Expr> children, Meta origin) implements Expr {
    public String apply(int index) {
      return nodeName + index;
    }
  }

  record Row(Map<String, Expr> map, String meta) implements Expr {}

  record Quote(@NotChild Expr quoted) implements Expr {}

  record Exists(Plan subquery) implements Expr {}
}
