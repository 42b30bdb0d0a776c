package two_packages;

import dev.treenode.processor.Laws;

public class Check {
  public static void run() {
    Laws.hold(
        new two_packages.other.Plan(new Plan.Scan(), new two_packages.other.Expr.Lit<>(1)), 1, 1);
  }
}
