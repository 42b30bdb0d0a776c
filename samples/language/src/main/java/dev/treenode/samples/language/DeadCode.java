package dev.treenode.samples.language;

import dev.treenode.samples.language.Expr.Literal;
import dev.treenode.samples.language.Stmt.Block;
import dev.treenode.samples.language.Stmt.Break;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.samples.language.Stmt.If;
import dev.treenode.samples.language.Stmt.While;
import dev.treenode.walk.Step;
import dev.treenode.walk.Walk;
import java.util.List;

/** Removes statements that cannot run, and braces that scope nothing. */
public final class DeadCode {
  private static final Expr TRUE = new Literal(new Value.Bool(true));
  private static final Expr FALSE = new Literal(new Value.Bool(false));

  private DeadCode() {}

  public static Stmt remove(Stmt program) {
    return Walk.of(program)
        .onEnter(Expr.class, (expr, step) -> step.skipChildren())
        .onExit(If.class, DeadCode::pickBranch)
        .onExit(While.class, DeadCode::dropIfNeverEntered)
        .onExit(Block.class, DeadCode::cutAfterBreak)
        .onExit(Stmt.class, DeadCode::unwrap)
        .run(Stmt.class);
  }

  private static void pickBranch(If branch, Step<Node, ?> step) {
    if (branch.test().fastEquals(TRUE)) {
      step.replace(branch.then());
    } else if (branch.test().fastEquals(FALSE)) {
      branch.otherwise().ifPresentOrElse(step::replace, step::delete);
    }
  }

  private static void dropIfNeverEntered(While loop, Step<Node, ?> step) {
    if (loop.test().fastEquals(FALSE)) {
      step.delete();
    }
  }

  private static void cutAfterBreak(Block block, Step<Node, ?> step) {
    List<Stmt> all = block.statements();
    int live = 1 + all.stream().takeWhile(each -> !(each instanceof Break)).toList().size();
    if (live < all.size()) {
      step.replace(new Block(all.subList(0, live)));
    }
  }

  /** It takes any statement, so that it also gets the block that is left of an {@code if}. */
  private static void unwrap(Stmt statement, Step<Node, ?> step) {
    if (statement instanceof Block block
        && step.cursor().component().equals("statements")
        && block.statements().stream().noneMatch(Declare.class::isInstance)) {
      step.splice(block.statements());
    }
  }
}
