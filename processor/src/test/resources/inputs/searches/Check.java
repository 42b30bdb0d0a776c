package searches;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Column(String name) implements Expr {}

@TreeNodeClass
sealed interface Stmt extends StmtOps {}

record Return(Expr value) implements Stmt, Named {}

interface Named {}

interface Plan extends TreeNode<Plan> {}

@TreeNodeClass
record Limit(Plan child) implements Plan, LimitOps {}

@TreeNodeClass
record Filter(Expr condition) implements Plan, Named, FilterOps {}

public class Check {
  public static void run() {
    Expr column = new Column("a");
    Stmt closed = new Return(column);
    Plan open = new Limit(new Filter(column));
    assertThat(Laws.refusal(() -> closed.collect(Column.class)))
        .isEqualTo("No node of the family searches.Stmt can be a searches.Column. To look in inner children too, call this on acrossFamilies().");
    for (TreeView<?> tree : List.of(closed, open)) {
      for (Class<?> type : List.of(Column.class, Expr.class)) {
        assertThat(Laws.refusal(() -> tree.collect(type))).contains("acrossFamilies()");
        assertThat(Laws.refusal(() -> tree.collect(type, each -> each))).contains("acrossFamilies()");
        assertThat(Laws.refusal(() -> tree.collectFirst(type))).contains("acrossFamilies()");
        assertThat(Laws.refusal(() -> tree.collectFirst(type, each -> each))).contains("acrossFamilies()");
      }
      assertThat(Laws.refusal(() -> tree.collect(StringBuilder.class))).contains("No component leads to it");
      assertThat(tree.collect(Named.class)).hasSize(1);
      assertThat(tree.acrossFamilies().collect(Column.class)).containsExactly(column);
    }
  }
}
