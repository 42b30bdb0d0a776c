package beside;

import dev.treenode.TreeNodeClass;
import java.util.List;
import lombok.Builder;
import lombok.NonNull;
import lombok.Singular;
import lombok.Value;
import lombok.With;

/** A family whose records and data Lombok adds to. */
@TreeNodeClass
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  @With
  @TreeNodeClass
  record Add(@NonNull Expr left, @NonNull Expr right) implements Expr, ExprAddOps {}

  @Builder
  record Call(Name name, @Singular List<Expr> args) implements Expr {}

  @Value
  class Name {
    String text;
  }
}
