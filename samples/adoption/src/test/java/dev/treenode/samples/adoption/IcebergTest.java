package dev.treenode.samples.adoption;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import java.util.List;
import java.util.Random;
import org.apache.iceberg.StructLike;
import org.apache.iceberg.expressions.Binder;
import org.apache.iceberg.expressions.BoundPredicate;
import org.apache.iceberg.expressions.Evaluator;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.expressions.Not;
import org.apache.iceberg.expressions.UnboundPredicate;
import org.apache.iceberg.types.Types;
import org.junit.jupiter.api.Test;

class IcebergTest {
  private static final List<String> COLUMNS = List.of("a", "b", "c");
  private static final Types.StructType SCHEMA =
      Types.StructType.of(
          Types.NestedField.required(0, "a", Types.IntegerType.get()),
          Types.NestedField.required(1, "b", Types.IntegerType.get()),
          Types.NestedField.required(2, "c", Types.IntegerType.get()));

  private final Random random = new Random(1);

  @Test
  void bindingEachPredicateGivesWhatIcebergsBinderGives() {
    for (int i = 0; i < 2000; i++) {
      Expression filter = filter(6);

      Expression bound =
          IcebergTrees.of(filter)
              .transformUp(UnboundPredicate.class, each -> each.bind(SCHEMA, true));

      assertThat(bound.toString()).isEqualTo(Binder.bind(SCHEMA, filter, true).toString());
      assertThat(
              IcebergTrees.of(bound).collect(BoundPredicate.class).stream()
                  .map(each -> each.ref().fieldId())
                  .distinct()
                  .toList())
          .containsExactlyElementsIn(Binder.boundReferences(SCHEMA, List.of(filter), true));
    }
  }

  @Test
  void pushingNegationsDownSelectsTheSameRows() {
    for (int i = 0; i < 2000; i++) {
      Expression filter = filter(6);

      Expression pushed =
          IcebergTrees.of(filter).transformUp(Not.class, not -> not.child().negate());

      assertThat(pushed.toString()).isEqualTo(Expressions.rewriteNot(filter).toString());
      Row row = new Row(random.ints(3, 0, 4).toArray());
      assertThat(new Evaluator(SCHEMA, pushed).eval(row))
          .isEqualTo(new Evaluator(SCHEMA, filter).eval(row));
    }
  }

  @Test
  void aFilterThatIsTooDeepForIcebergIsSimplified() {
    Expression filter = Expressions.isNull("a");
    for (int i = 0; i < 200_000; i++) {
      filter = Expressions.and(filter, Expressions.isNull("b"));
    }

    Expression simplified =
        IcebergTrees.of(filter)
            .transformUp(
                UnboundPredicate.class,
                each -> each.ref().name().equals("b") ? Expressions.alwaysTrue() : each);

    assertThat(simplified.toString()).isEqualTo(Expressions.isNull("a").toString());
  }

  @Test
  void aClassThatIsNotListedIsNamed() {
    Expression filter = Expressions.not(Expressions.count("a"));

    assertThat(assertThrows(TreeException.class, () -> IcebergTrees.of(filter).treeSize()))
        .hasMessageThat()
        .contains("UnboundAggregate");
  }

  private Expression filter(int depth) {
    String column = COLUMNS.get(random.nextInt(3));
    return switch (random.nextInt(depth == 0 ? 4 : 12)) {
      case 0 -> Expressions.lessThan(column, random.nextInt(4));
      case 1 -> Expressions.in(column, random.nextInt(4), random.nextInt(4));
      // Binding folds these two to constants, since the columns are required.
      case 2 -> Expressions.isNull(column);
      case 3 -> Expressions.notNull(column);
      case 4, 5 -> Expressions.not(filter(depth - 1));
      case 6, 7, 8 -> Expressions.and(filter(depth - 1), filter(depth - 1));
      default -> Expressions.or(filter(depth - 1), filter(depth - 1));
    };
  }

  private static final class Row implements StructLike {
    private final int[] values;

    Row(int[] values) {
      this.values = values;
    }

    @Override
    public int size() {
      return values.length;
    }

    @Override
    public <T> T get(int position, Class<T> type) {
      return type.cast(values[position]);
    }

    @Override
    public <T> void set(int position, T value) {
      throw new UnsupportedOperationException();
    }
  }
}
