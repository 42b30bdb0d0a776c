package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Plan.EqualKeys;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.BiRel;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Snapshot;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexCorrelVariable;
import org.apache.calcite.rex.RexFieldAccess;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;

/** What has to be known about Calcite's joins besides their condition. */
final class Joins {
  private Joins() {}

  /**
   * In {@code AS OF} the table's own time column, Calcite takes that column for one of the left
   * side, at its place in the joined row. This returns the right side with the column as its own.
   */
  static RelNode rightInput(Correlate join) {
    int leftWidth = join.getLeft().getRowType().getFieldCount();
    RexShuttle ownColumns =
        new RexShuttle() {
          @Override
          public RexNode visitFieldAccess(RexFieldAccess access) {
            int column = column(join, access, 0);
            return column >= leftWidth
                ? new RexInputRef(column - leftWidth, access.getType())
                : super.visitFieldAccess(access);
          }
        };
    RelNode right = join.getRight();
    return right instanceof Filter on && on.getInput() instanceof Snapshot snapshot
        ? on.copy(on.getTraitSet(), List.of(snapshot.accept(ownColumns)))
        : right instanceof Snapshot ? right.accept(ownColumns) : right;
  }

  static List<EqualKeys> equalKeys(Join join) {
    return equalKeys(join, join.getJoinType(), join.getCondition(), 0);
  }

  /** A temporal or lookup join has its condition right above the snapshot. */
  static List<EqualKeys> equalKeys(Correlate join) {
    int leftWidth = join.getLeft().getRowType().getFieldCount();
    return join.getRight() instanceof Filter on && on.getInput() instanceof Snapshot
        ? equalKeys(join, join.getJoinType(), on.getCondition(), leftWidth)
        : List.of();
  }

  private static List<EqualKeys> equalKeys(BiRel join, JoinRelType type, RexNode on, int shift) {
    int leftWidth = join.getLeft().getRowType().getFieldCount();
    List<EqualKeys> found = new ArrayList<>();
    for (RexNode test : RelOptUtil.conjunctions(on)) {
      if (test.isA(SqlKind.EQUALS)) {
        List<Integer> columns =
            ((RexCall) test)
                .getOperands().stream().map(each -> column(join, each, shift)).sorted().toList();
        if (columns.get(0) >= 0 && columns.get(0) < leftWidth && columns.get(1) >= leftWidth) {
          found.addAll(EqualKeys.of(type.name(), columns.get(0), columns.get(1)));
        }
      }
    }
    return found;
  }

  /** Returns an operand's place in the joined row, or -1 if it is no column of that row. */
  private static int column(BiRel join, RexNode operand, int shift) {
    RexNode uncast = RexUtil.removeCast(operand);
    if (uncast instanceof RexFieldAccess access
        && access.getReferenceExpr() instanceof RexCorrelVariable row
        && join.getVariablesSet().contains(row.id)) {
      return access.getField().getIndex();
    }
    return uncast instanceof RexInputRef column ? column.getIndex() + shift : -1;
  }
}
