package member_type_names;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;

/** Inherited member types beat imports. */
@TreeNodeClass
sealed interface Value extends ValueOps {
  @TreeNodeClass
  record List(java.util.List<Value> items) implements Value, ValueListOps {}

  record Object(java.util.Map<java.lang.String, Value> fields) implements Value {}

  record String(java.lang.String text) implements Value {}

  record Override(Value child) implements Value {}

  @TreeNodeClass
  record Generic<T, C>(T t, C c, Value child) implements Value, ValueGenericOps<T, C> {}

  record R(Value child) implements Value {}

  record Deep(Value child) implements Value {}

  record Children(Value child) implements Value {}

  record Value_() implements Value {}
}

public class Check {
  public static void run() {
    Value text = new Value.String("a");
    Value tree =
        new Value.List(
            java.util.List.of(
                new Value.Object(java.util.Map.of("k", text)),
                new Value.Override(new Value.R(text)),
                new Value.Generic<>(1, 2, new Value.Deep(text))));
    Laws.hold(tree, 3);
    Value rewritten =
        new ValueRewriter() {
          @Override
          protected Value exitDeep(Value.Deep deep) {
            return deep.child();
          }
        }.rewrite(tree);
    assertThat(rewritten.treeSize()).isEqualTo(tree.treeSize() - 1);
  }
}
