package own_generated_types;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.Optional;

/** These types are generated for the very family that mentions them. */
@TreeNodeClass
sealed interface Expr extends ExprOps {
  default int depthOf(ExprVisitor<Integer> visitor) {
    return accept(visitor);
  }

  ExprRewriter IDENTITY = new ExprRewriter() {};
}

class Settings {
  ExprRewriter simplifier;
}

record Lit(Settings settings) implements Expr {}

@TreeNodeClass
record Hook(OtherVisitor<String> printer, Optional<OtherScanner> scanner)
    implements Expr, HookOps {}

@TreeNodeClass
sealed interface Other extends OtherOps {}

record Only() implements Other {}

public class Check {
  public static void run() {
    Expr hook = new Hook(only -> "only", Optional.empty());
    Laws.hold(hook, 0);
    assertThat(Expr.IDENTITY.rewrite(hook)).isSameInstanceAs(hook);
  }
}
