package sorts;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;

@TreeNodeClass
sealed interface Node extends NodeOps {}

@TreeNodeClass
sealed interface Stmt extends Node, StmtOps {}

@TreeNodeClass
sealed interface Expr extends Node, ExprOps {}

@TreeNodeClass
sealed interface Both extends Stmt, Expr, BothOps {}

sealed interface Grouping extends Node {}

@TreeNodeClass
non-sealed interface Extension extends Expr, ExtensionOps {}

@TreeNodeClass
sealed interface Closed extends Extension, ClosedOps {}

record Block(List<Stmt> body) implements Stmt, Grouping {}

@TreeNodeClass
record Print(Expr value, Meta meta) implements Stmt, PrintOps {}

record Call(Expr callee) implements Both {}

enum Constant implements Expr {
  NULL,
  TRUE {
    @Override
    public String toString() {
      return "true";
    }
  }
}

@TreeNodeClass
enum Keyword implements Stmt, KeywordOps {
  BREAK {}
}

@TreeNodeClass
record Plugin(Expr argument) implements Extension, PluginOps {}

record Shut(Expr argument) implements Closed {}

record Forgotten() implements Extension {}

public class Check {
  public static void run() {
    Stmt block =
        new Block(
            List.of(
                new Print(new Plugin(new Shut(Constant.TRUE)), Meta.NONE),
                new Call(Constant.NULL),
                Keyword.BREAK));
    Laws.hold(block, 3);
    Stmt same = block.transformUp(node -> node);
    assertThat(same).isSameInstanceAs(block);
    assertThat(Laws.refusal(() -> block.transformDown(Print.class, Print::value)))
        .isEqualTo("Cannot set Block.body[0]: expected Stmt, but got Plugin");
    assertThat(Laws.refusal(() -> new Forgotten().children()))
        .startsWith("sorts.Forgotten has no generated code");
  }
}
