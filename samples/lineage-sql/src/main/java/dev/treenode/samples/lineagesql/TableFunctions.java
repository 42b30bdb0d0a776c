package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Call;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Extend;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.core.TableFunctionScan;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.sql.SqlKind;
import org.apache.flink.table.planner.calcite.RexTableArgCall;
import org.apache.flink.table.planner.functions.sql.SqlWindowTableFunction;

/** Reads the functions that take a table and append columns to it: windows and predictions. */
final class TableFunctions {
  private TableFunctions() {}

  static Plan read(TableFunctionScan scan, Operator operator, Plan input, RexReader rex) {
    RexCall call = (RexCall) scan.getCall();
    List<String> added = operator.columns().stream().skip(input.operator().width()).toList();
    if (call.getOperator() instanceof SqlWindowTableFunction) {
      Expr time = described(call, input).get(0);
      List<Expr> bounds =
          Stream.of("window_start", "window_end", "window_time")
              .map(name -> Exprs.windowBound(name, time, partitionKeys(call)))
              .toList();
      return new Extend(operator, bounds, List.of(), input);
    }
    if (call.getOperator().getName().equals("ML_PREDICT")) {
      Expr prediction = new Call(call.getOperator().getName(), described(call, input));
      return new Extend(operator, Exprs.results(prediction, added), List.of(), input);
    }
    // Such a function is given whole rows, and only its code knows what it does with them.
    throw RelReader.unsupported("the table function " + RexReader.name(call.getOperator()));
  }

  /** Returns the columns that the call's {@code DESCRIPTOR} names. */
  private static List<Expr> described(RexCall call, Plan input) {
    return RelReader.columns(
        call.getOperands().stream()
            .filter(operand -> operand.getKind() == SqlKind.DESCRIPTOR)
            .flatMap(descriptor -> ((RexCall) descriptor).getOperands().stream())
            .map(name -> input.operator().columns().indexOf(RexLiteral.stringValue(name)))
            .toList());
  }

  private static List<Expr> partitionKeys(RexCall call) {
    return call.getOperands().get(0) instanceof RexTableArgCall table
        ? RelReader.columns(IntStream.of(table.getPartitionKeys()).boxed().toList())
        : List.of();
  }
}
