package dev.treenode.samples.lineage.analysis;

import dev.treenode.samples.lineage.analysis.Value.Derived;
import dev.treenode.samples.lineage.analysis.Value.OptionalKey;
import dev.treenode.samples.lineage.analysis.Value.Tested;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Plan.EqualKeys;
import dev.treenode.samples.lineage.model.Plan.Join;
import java.util.ArrayList;
import java.util.List;

/**
 * Flink writes the key of {@code USING} and {@code NATURAL} as {@code COALESCE(left, right)}. In a
 * left or right join, the side that may be missing never supplies that value.
 */
// Values are compared by identity: two reads of one column are not the same row's.
@SuppressWarnings("ReferenceEquality")
final class OuterKeys {
  private OuterKeys() {}

  /** Marks the join's optional keys, and the columns that differ from one only by a cast. */
  static List<Value> mark(Join join, List<Value> row) {
    List<Value> marked = new ArrayList<>(row);
    int leftWidth = join.inputs().get(0).operator().width();
    for (EqualKeys keys : join.equalKeys()) {
      Value kept = uncast(join.operator().columnAt(keys.kept(), row));
      Value optional = uncast(join.operator().columnAt(keys.optional(), row));
      for (int i = 0; i < row.size(); i++) {
        if ((i < leftWidth) == (keys.optional() < leftWidth) && uncast(row.get(i)) == optional) {
          marked.set(i, new OptionalKey(row.get(i), kept, row.get(i).summary()));
        }
      }
    }
    return marked;
  }

  /** Returns the operands of a {@code COALESCE} that can supply its value. */
  static List<Value> supplying(List<Value> operands) {
    return operands.stream()
        .filter(
            operand ->
                !(uncast(operand) instanceof OptionalKey key
                    && operands.stream()
                        .anyMatch(other -> other != operand && gives(other, key.kept()))))
        .toList();
  }

  /** A chain of joins has a {@code COALESCE} for each. */
  private static boolean gives(Value value, Value kept) {
    Value first = uncast(value);
    while (first != kept
        && first instanceof Derived coalesce
        && passesOn(coalesce)
        && coalesce.candidates().get(0) instanceof Tested operand) {
      first = uncast(operand.value());
    }
    return first == kept;
  }

  private static Value uncast(Value value) {
    Value inner = value;
    while (inner instanceof Derived cast && passesOn(cast) && cast.candidates().size() == 1) {
      inner = cast.candidates().get(0);
    }
    return inner;
  }

  private static boolean passesOn(Derived step) {
    return step.step() == Kind.TRANSFORMATION
        && step.others().isEmpty()
        && !step.candidates().isEmpty();
  }
}
