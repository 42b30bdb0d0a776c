package dev.treenode.samples.sql;

import dev.treenode.TreeNode;

final class Optimised {
  private Optimised() {}

  static String sql(String sql) {
    TreeNode<?> tree = Sql.parse(sql);
    return tree instanceof Plan plan
        ? Sql.write(Optimiser.QUERIES.execute(plan))
        : Sql.write(Optimiser.CONDITIONS.execute((Expr) tree));
  }
}
