package visibility;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Optional;

record Hidden(Expr child) implements Expr {}

@TreeNodeClass
record Annotated(Hidden child) implements Expr, AnnotatedOps {}

@TreeNodeClass
sealed interface Group extends Expr, GroupOps {}

record Grouped(Expr child) implements Group {}

record Empty() implements Expr {}

class Holder {
  private static class Secret {}

  private sealed interface Inside extends Local {}

  record Shown(List<Secret> secrets, Optional<Local> next) implements Inside {}

  protected record Guarded() implements Local {}

  @TreeNodeClass
  sealed interface Local extends HolderLocalOps {}
}

public class Check {
  public static void run() {
    Expr tree = new Annotated(new Hidden(new Grouped(new Expr.Lit(null))));
    Laws.hold(tree, 1);
    Laws.hold(new Empty(), 0);
    Laws.hold(new Holder.Shown(List.of(), Optional.of(new Holder.Guarded())), 1);
    Expr rewritten =
        new ExprRewriter() {
          @Override
          protected Expr exitHidden(Expr hidden) {
            return new Hidden(new Empty());
          }
        }.rewrite(tree);
    assertThat(rewritten).isEqualTo(new Annotated(new Hidden(new Empty())));
  }
}
