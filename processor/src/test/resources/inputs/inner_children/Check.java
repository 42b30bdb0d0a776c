package inner_children;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Lit(int value) implements Expr {}

record Subquery(Plan plan) implements Expr {}

interface Plan extends TreeNode<Plan> {}

record Join(Plan right, Optional<Expr> on) {}

@TreeNodeClass
record Scan() implements Plan, ScanOps {}

@TreeNodeClass
record Select(Expr where, Plan from, List<Join> joins, Map<String, Expr[]> columns)
    implements Plan, SelectOps {}

@TreeNodeClass
record Explain(TreeNode<?> anything) implements Plan, ExplainOps {}

public class Check {
  public static void run() {
    Expr one = new Lit(1);
    Plan select =
        new Select(
            new Subquery(new Scan()),
            new Scan(),
            List.of(new Join(new Scan(), Optional.of(one))),
            Map.of("c", new Expr[] {one}));
    Laws.hold(select, 2, 3);
    assertThat(select.collectAll(Scan.class)).hasSize(3);
    Laws.hold(new Explain(one), 0, 1);
  }
}
