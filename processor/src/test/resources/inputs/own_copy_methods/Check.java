package own_copy_methods;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;

interface Plan extends TreeNode<Plan> {
  record Override() {}

  record List() {}
}

interface Unary extends Plan {
  Plan child();

  Plan withChild(Plan child);
}

interface Labelled<L, S extends Labelled<L, S>> {
  S withLabel(L label);
}

interface Counted {
  default Object withCount(int count) {
    return "mine";
  }
}

@TreeNodeClass
record Scan() implements Plan, ScanOps {}

@TreeNodeClass
record Filter(String label, Plan child, int count, java.util.List<String> names)
    implements Unary, Labelled<String, Filter>, Counted, FilterOps {}

@TreeNodeClass
record Limit(int rows, Plan child) implements Unary, LimitOps {
  @java.lang.Override
  public Plan withChild(Plan child) {
    return new Limit(0, child);
  }

  static Limit withRows(int rows) {
    return new Limit(rows, new Scan());
  }
}

interface HasOperand {
  Expr withOperand(Expr operand);
}

@TreeNodeClass
sealed interface Expr extends ExprOps {}

sealed interface Prefix extends Expr, HasOperand {}

@TreeNodeClass
record Not(Expr operand) implements Prefix, NotOps {}

public class Check {
  public static void run() {
    Filter filter = new Filter("a", new Scan(), 1, java.util.List.of());
    Unary unary = filter;
    Plan limit = Limit.withRows(5);
    assertThat(unary.withChild(limit)).isEqualTo(new Filter("a", limit, 1, java.util.List.of()));
    assertThat(((Labelled<String, Filter>) filter).withLabel("b").label()).isEqualTo("b");
    assertThat(filter.withCount(2)).isEqualTo("mine");
    assertThat(((Unary) limit).withChild(filter)).isEqualTo(new Limit(0, filter));
    Prefix not = new Not(null);
    assertThat(not.withOperand(not)).isEqualTo(new Not(not));
    Laws.hold(filter, 1);
  }
}
