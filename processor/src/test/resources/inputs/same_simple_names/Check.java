package same_simple_names;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.ArrayList;
import java.util.List;

@TreeNodeClass
sealed interface Node extends NodeOps {}

sealed interface Expr extends Node {
  @TreeNodeClass
  record Block(List<Stmt> body) implements Expr, ExprBlockOps {}
}

sealed interface Stmt extends Node {
  @TreeNodeClass
  record Block(List<Stmt> body) implements Stmt, StmtBlockOps {}
}

record ExprBlock() implements Node {}

public class Check {
  public static void run() {
    Node tree = new Expr.Block(List.of(new Stmt.Block(List.of())));
    Laws.hold(tree, 1);
    List<String> seen = new ArrayList<>();
    new NodeScanner() {
      @Override
      protected void enterExprBlock(Expr.Block node) {
        seen.add("expr");
      }

      @Override
      protected void enterStmtBlock(Stmt.Block node) {
        seen.add("stmt");
      }
    }.scan(tree);
    assertThat(seen).containsExactly("expr", "stmt").inOrder();
  }
}
