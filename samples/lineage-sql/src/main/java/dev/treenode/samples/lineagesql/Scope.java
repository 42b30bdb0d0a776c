package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.OuterRef;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Carry;
import dev.treenode.samples.lineage.model.PlanException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rex.RexCorrelVariable;

/**
 * The row of an enclosing query, which a subquery or the right side of a lateral join can refer to.
 *
 * @param variables the names that Calcite has listed for the row
 */
record Scope(Plan row, Set<CorrelationId> variables) {
  /**
   * Calcite lists no names on a join, in {@code HAVING} or next to an aggregate. There a variable
   * is known by its type, which has the columns of its query's {@code FROM} clause.
   */
  static Expr resolve(List<Scope> scopes, RexCorrelVariable variable, RelDataTypeField field) {
    List<Expr> candidates = new ArrayList<>();
    for (Scope scope : scopes) {
      if (scope.variables.contains(variable.id)) {
        return new OuterRef(scope.row, field.getIndex());
      }
      if (scope.variables.isEmpty()) {
        scope
            .rowWith(variable.getType().getFieldNames())
            .map(row -> new OuterRef(row, row.operator().columns().indexOf(field.getName())))
            .ifPresent(candidates::add);
      }
    }
    if (candidates.size() != 1) {
      throw new PlanException(
          "Flink's plan does not say which outer query the column %s belongs to"
              .formatted(field.getName()));
    }
    return candidates.get(0);
  }

  /** Below a {@code HAVING} are the aggregate, the projection of its operands, and {@code FROM}. */
  private Optional<Plan> rowWith(List<String> columns) {
    Plan grouped = row instanceof Carry having ? having.input() : row;
    Stream<Plan> rows =
        grouped.operator().type().equals("LogicalAggregate")
            ? grouped.preOrder().limit(3)
            : Stream.of(row);
    return rows.filter(each -> each.operator().columns().containsAll(columns)).findFirst();
  }
}
