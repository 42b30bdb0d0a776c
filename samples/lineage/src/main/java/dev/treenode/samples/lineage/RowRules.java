package dev.treenode.samples.lineage;

import static dev.treenode.samples.lineage.Lists.concat;
import static java.util.Collections.nCopies;

import dev.treenode.samples.lineage.Expr.InputRef;
import dev.treenode.samples.lineage.Row.Accumulators;
import dev.treenode.samples.lineage.Row.Columns;
import dev.treenode.walk.Results;
import java.util.List;
import java.util.stream.IntStream;

/** One step of the fold: the sources of a node's columns, given those of its inputs. */
final class RowRules implements PlanVisitor<Row> {
  private final Operator operator;
  private final Results<Plan, Row> inputs;

  RowRules(Operator operator, Results<Plan, Row> inputs) {
    this.operator = operator;
    this.inputs = inputs;
  }

  @Override
  public Row visitScan(Plan.Scan scan) {
    return output(scan.read().stream().map(Sources::of).toList());
  }

  @Override
  public Row visitValues(Plan.Values values) {
    return output(nCopies(operator.width(), Sources.merge(List.of())));
  }

  @Override
  public Row visitCarry(Plan.Carry carry) {
    Row row = inputs.of(carry.input());
    return row instanceof Columns finished ? output(finished.columns()) : row;
  }

  @Override
  public Row visitProject(Plan.Project project) {
    List<Sources> row = columns(project.input());
    // A condition feeds no column, but one that reads a missing column shows a damaged plan.
    project.condition().ifPresent(condition -> sources(condition, row));
    return output(sources(project.columns(), row));
  }

  @Override
  public Row visitExtend(Plan.Extend extend) {
    List<Sources> row = columns(extend.input());
    return output(concat(row, sources(extend.added(), row)));
  }

  @Override
  public Row visitCorrelate(Plan.Correlate correlate) {
    List<Sources> row = columns(correlate.input());
    int results = Math.max(0, operator.width() - row.size());
    return output(concat(row, nCopies(results, sources(correlate.call(), row))));
  }

  @Override
  public Row visitLocalAggregate(Plan.LocalAggregate local) {
    List<Sources> row = columns(local.input());
    return new Accumulators(
        sources(local.keys(), row), sources(local.calls(), row), sources(local.time(), row), false);
  }

  @Override
  public Row visitIncrementalAggregate(Plan.IncrementalAggregate incremental) {
    Accumulators first = accumulators(incremental.input());
    if (first.regrouped()) {
      throw operator.error("its input is already an incremental aggregate");
    }
    List<Sources> keys = sources(incremental.keys(), first.keys());
    return new Accumulators(keys, concat(first.keys(), first.values()), first.time(), true);
  }

  @Override
  public Row visitGlobalAggregate(Plan.GlobalAggregate global) {
    Accumulators first = accumulators(global.input());
    List<Sources> keys = sources(global.keys(), first.keys());
    List<Sources> calls =
        first.regrouped() ? sources(global.calls(), first.values()) : first.values();
    return output(concat(concat(keys, calls), sources(global.bounds(), List.of(first.time()))));
  }

  @Override
  public Row visitJoin(Plan.Join join) {
    List<List<Sources>> rows = join.inputs().stream().map(this::columns).toList();
    // Checked before the rows are copied: repeated edges can ask for a huge one.
    operator.requireWidth(
        "its output", rows.stream().mapToLong(List::size).sum(), operator.width());
    return output(rows.stream().flatMap(List::stream).toList());
  }

  @Override
  public Row visitSemiJoin(Plan.SemiJoin join) {
    return output(columns(join.left()));
  }

  @Override
  public Row visitUnion(Plan.Union union) {
    List<List<Sources>> rows = union.inputs().stream().map(this::columns).toList();
    rows.forEach(row -> operator.requireWidth("an input", row.size(), operator.width()));
    return output(
        IntStream.range(0, operator.width())
            .mapToObj(i -> Sources.merge(rows.stream().map(row -> row.get(i)).toList()))
            .toList());
  }

  @Override
  public Row visitSink(Plan.Sink sink) {
    List<Sources> row = columns(sink.input());
    operator.requireWidth("its input", row.size(), sink.written().size());
    return output(row);
  }

  @Override
  public Row visitJob(Plan.Job job) {
    return new Columns(job.sinks().stream().flatMap(sink -> columns(sink).stream()).toList());
  }

  private List<Sources> sources(List<Expr> expressions, List<Sources> row) {
    return expressions.stream().map(expression -> sources(expression, row)).toList();
  }

  private Sources sources(Expr expression, List<Sources> row) {
    return Sources.merge(
        expression.collect(InputRef.class, ref -> operator.columnAt(ref.index(), row)));
  }

  /** Flink states each node's output type, which checks our reading of the node. */
  private Row output(List<Sources> columns) {
    operator.requireWidth("its output", columns.size(), operator.width());
    return new Columns(columns);
  }

  private List<Sources> columns(Plan input) {
    if (inputs.of(input) instanceof Columns row) {
      return row.columns();
    }
    throw operator.error("its input is an unfinished aggregate");
  }

  private Accumulators accumulators(Plan input) {
    if (inputs.of(input) instanceof Accumulators row) {
      return row;
    }
    throw operator.error("its input is not the first phase of an aggregate");
  }
}
