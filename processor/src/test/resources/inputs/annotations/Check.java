package annotations;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Target({ElementType.FIELD, ElementType.PARAMETER, ElementType.METHOD})
@interface CheckForNull {}

@Target(ElementType.TYPE_USE)
@interface Range {
  int min();

  String[] why() default {};
}

@TreeNodeClass
sealed interface Expr extends ExprOps {
  @TreeNodeClass
  record Lit(
      @Range(
              why = {"a \"$L\" */", "é"},
              min = 1)
          int value)
      implements Expr, ExprLitOps {}

  @TreeNodeClass
  record Maybe(
      @Nullable Expr one,
      List<@Nullable Expr> many,
      Expr @Nullable [] array,
      Expr.@Nullable Lit nested,
      @CheckForNull Expr old)
      implements Expr, ExprMaybeOps {}

  @TreeNodeClass
  record Any<T extends @Nullable Object>(
      @Nullable T value, Map<String, ? extends @Nullable Expr> map, @Nullable Expr... rest)
      implements Expr, ExprAnyOps<T> {}
}

class Outer {
  @Target(ElementType.TYPE_USE)
  private @interface Secret {}

  @TreeNodeClass
  record Hidden(@Secret String name) implements OuterHiddenOps {}
}

public class Check {
  public static void run() {
    Expr one = new Expr.Lit(1);
    Expr.Maybe maybe = new Expr.Maybe(null, Arrays.asList(null, one), null, null, null);
    Laws.hold(maybe, 1);
    Laws.hold(maybe.withOne(one), 2);
    Expr.Maybe rebuilt = (Expr.Maybe) maybe.withNewChildren(List.of(new Expr.Lit(2)));
    assertThat(rebuilt.many()).containsExactly(null, new Expr.Lit(2)).inOrder();
    Laws.hold(new Expr.Any<>(null, null, one, null), 1);
    assertThat(new Outer.Hidden("a").withName("b").name()).isEqualTo("b");
  }
}
