package annotation_values;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

@interface Inner {
  String[] value();
}

@Target(ElementType.TYPE_USE)
@interface Limit {
  float f() default 0;

  double[] d() default 0;

  long l() default 0;

  char c() default 0;

  byte b() default 0;

  Class<?> type() default Object.class;

  ElementType kind() default ElementType.TYPE;

  Inner inner() default @Inner("x");
}

@TreeNodeClass
sealed interface Expr {}

record Key(
    @Limit(f = Float.NaN, d = {Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, -0.0}) Integer a,
    @Limit(inner = @Inner({}), d = {}) Integer b,
    @Limit(l = Long.MIN_VALUE, c = '\'', b = -1, type = int[].class, kind = ElementType.FIELD) Integer c,
    @Limit(inner = @Inner({"a\nb", "$L"}), type = void.class) Integer d)
    implements Expr {}

public class Check {
  public static void run() {
    assertThat(ExprTrees.withA(new Key(1, 2, 3, 4), 5)).isEqualTo(new Key(5, 2, 3, 4));
  }
}
