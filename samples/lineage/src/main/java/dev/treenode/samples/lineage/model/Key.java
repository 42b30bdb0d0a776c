package dev.treenode.samples.lineage.model;

import java.util.List;

/** An expression that picks, groups or orders rows, so that its sources are indirect ones. */
public record Key(Kind kind, Expr expr) {
  public static List<Key> all(Kind kind, List<Expr> exprs) {
    return exprs.stream().map(expr -> new Key(kind, expr)).toList();
  }
}
