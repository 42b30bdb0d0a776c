package lint;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Map;

@Deprecated
class Old {}

@SuppressWarnings({"deprecation", "removal", "rawtypes"})
@TreeNodeClass
sealed interface Expr extends ExprOps {
  @Deprecated
  record Gone(Old old) implements Expr {}

  @Deprecated(forRemoval = true)
  @TreeNodeClass
  record Doomed<T extends Comparable>(@Deprecated Expr child, T value)
      implements Expr, ExprDoomedOps<T> {}

  @TreeNodeClass
  record Raw(List data, Map more, Class type) implements Expr, ExprRawOps {}

  @TreeNodeClass
  record Lists(List<Expr>... lists) implements Expr, ExprListsOps {
    @SafeVarargs
    public Lists {}
  }
}

@SuppressWarnings({"deprecation", "removal"})
public class Check {
  public static void run() {
    Laws.hold(new Expr.Doomed<>(new Expr.Gone(null), 1), 1);
    Laws.hold(new Expr.Raw(List.of(1), Map.of(), String.class), 0);
  }
}
