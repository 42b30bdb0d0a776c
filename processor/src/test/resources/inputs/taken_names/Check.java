package taken_names;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import java.util.ArrayList;
import java.util.List;

/** The user's own types and records have names that generated types and hooks would take. */
@TreeNodeClass
sealed interface Expr extends ExprOps {
  sealed interface Stmt extends Expr {}

  record Node(Expr child) implements Stmt {}

  record AnyNode() implements Expr {}

  record AnyStmt() implements Stmt {}
}

@TreeNodeClass
sealed interface Graph {
  sealed interface Node extends Graph {}

  interface Records {
    record Node(Graph next, Graph NEXT) implements Graph.Node {}
  }
}

class ExprFolder {}

enum ExprSlots {}

public class Check {
  public static void run() {
    List<String> seen = new ArrayList<>();
    new ExprScanner() {
      @Override
      protected void enterAnyNode_(Expr node) {
        seen.add("any");
      }

      @Override
      protected void enterNode(Expr.Node node) {
        enterStmt(node);
      }

      @Override
      protected void enterAnyNode(Expr.AnyNode node) {
        seen.add("record");
      }

      private void enterStmt(Expr.Stmt stmt) {
        seen.add("own");
      }
    }.scan(new Expr.Node(new Expr.AnyNode()));
    assertThat(seen).containsExactly("any", "own", "any", "record").inOrder();
    assertThat(GraphSlots.NODE_NEXT_.component()).isEqualTo("NEXT");
  }
}
