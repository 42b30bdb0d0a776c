package dev.treenode.samples.lineage.analysis;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.analysis.Row.Accumulators;
import dev.treenode.samples.lineage.analysis.Row.Columns;
import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Carry;
import dev.treenode.samples.lineage.model.Plan.Extend;
import dev.treenode.samples.lineage.model.Plan.GlobalAggregate;
import dev.treenode.samples.lineage.model.Plan.IncrementalAggregate;
import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.samples.lineage.model.Plan.Join;
import dev.treenode.samples.lineage.model.Plan.LocalAggregate;
import dev.treenode.samples.lineage.model.Plan.Project;
import dev.treenode.samples.lineage.model.Plan.Scan;
import dev.treenode.samples.lineage.model.Plan.SemiJoin;
import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.Plan.Union;
import dev.treenode.samples.lineage.model.Plan.Values;
import dev.treenode.samples.lineage.model.PlanVisitor;
import dev.treenode.walk.Attribute;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Defines the row of one node by the rows of others: its inputs, subqueries and outer queries. */
final class RowRules implements PlanVisitor<Row> {
  private final Operator operator;
  private final Attribute<Plan, Row> rows;

  RowRules(Operator operator, Attribute<Plan, Row> rows) {
    this.operator = operator;
    this.rows = rows;
  }

  @Override
  public Row visitScan(Scan scan) {
    Sources keys = keys(scan, scan.keys(), scan.tested().stream().map(Value::read).toList());
    return output(scan.read().stream().map(Value::read).toList(), keys);
  }

  @Override
  public Row visitValues(Values values) {
    return output(values(values.columns(), List.of()), Sources.none());
  }

  @Override
  public Row visitCarry(Carry carry) {
    // A sort between the phases of an aggregate orders accumulators, and no result.
    return rows.of(carry.input()) instanceof Columns row
        ? output(row.columns(), keys(carry, carry.keys(), row.columns()))
        : rows.of(carry.input());
  }

  @Override
  public Row visitProject(Project project) {
    List<Value> row = columns(project.input());
    return output(values(project.columns(), row), keys(project, project.keys(), row));
  }

  @Override
  public Row visitExtend(Extend extend) {
    List<Value> input = columns(extend.input());
    List<Value> row = concat(input, values(extend.added(), input));
    return output(row, keys(extend, extend.keys(), row));
  }

  @Override
  public Row visitLocalAggregate(LocalAggregate local) {
    List<Value> row = columns(local.input());
    List<Key> keys = Key.all(Kind.GROUP_BY, concat(local.keys(), List.of(local.time())));
    return new Accumulators(
        values(local.keys(), row),
        values(local.calls(), row),
        value(local.time(), row),
        false,
        keys(local, keys, row));
  }

  @Override
  public Row visitIncrementalAggregate(IncrementalAggregate incremental) {
    Accumulators first = accumulators(incremental.input());
    if (first.regrouped()) {
      throw operator.error("its input is already an incremental aggregate");
    }
    List<Value> groups = values(incremental.keys(), first.groups());
    List<Value> finished = concat(first.groups(), first.values());
    return new Accumulators(groups, finished, first.time(), true, first.keys());
  }

  @Override
  public Row visitGlobalAggregate(GlobalAggregate global) {
    Accumulators first = accumulators(global.input());
    List<Value> groups = values(global.keys(), first.groups());
    List<Value> calls = first.regrouped() ? values(global.calls(), first.values()) : first.values();
    List<Value> bounds = values(global.bounds(), List.of(first.time()));
    return output(concat(concat(groups, calls), bounds), first.keys());
  }

  @Override
  public Row visitJoin(Join join) {
    List<List<Value>> inputs = join.inputs().stream().map(this::columns).toList();
    // Checked before the rows are copied: repeated edges can ask for a huge one.
    operator.requireWidth(
        "its output", inputs.stream().mapToLong(List::size).sum(), operator.width());
    List<Value> row = inputs.stream().flatMap(List::stream).toList();
    return output(OuterKeys.mark(join, row), keys(join, join.keys(), row));
  }

  @Override
  public Row visitSemiJoin(SemiJoin join) {
    List<Value> left = columns(join.left());
    return output(left, keys(join, join.keys(), concat(left, columns(join.right()))));
  }

  @Override
  public Row visitUnion(Union union) {
    List<List<Value>> inputs = union.inputs().stream().map(this::columns).toList();
    inputs.forEach(input -> operator.requireWidth("an input", input.size(), operator.width()));
    List<Value> row =
        IntStream.range(0, operator.width())
            .mapToObj(i -> Value.oneOf(inputs.stream().map(input -> input.get(i)).toList()))
            .toList();
    return output(row, keys(union, union.keys(), row));
  }

  @Override
  public Row visitSink(Sink sink) {
    Columns row = finished(sink.input());
    operator.requireWidth("its input", row.columns().size(), sink.written().size());
    return output(row.columns(), row.keys());
  }

  @Override
  public Row visitJob(Job job) {
    return output(List.of(), Sources.none());
  }

  private List<Value> values(List<Expr> expressions, List<Value> row) {
    return expressions.stream().map(expression -> value(expression, row)).toList();
  }

  private Value value(Expr expression, List<Value> row) {
    return Walk.of(expression)
        .visitOnce()
        .fold(
            (expr, operands, step) ->
                expr.accept(new ValueRules(operator, row, this::finished, operands)));
  }

  /** Returns the sources of a node's own keys, with those of all the keys below it. */
  private Sources keys(Plan node, List<Key> own, List<Value> row) {
    List<Sources> parts = new ArrayList<>();
    node.children().forEach(input -> parts.add(rows.of(input).keys()));
    own.forEach(key -> parts.add(Value.sources(key.kind(), List.of(value(key.expr(), row)))));
    return Sources.merge(parts);
  }

  /** Flink states each node's output type, which checks our reading of the node. */
  private Row output(List<Value> columns, Sources keys) {
    operator.requireWidth("its output", columns.size(), operator.width());
    return new Columns(columns, keys);
  }

  private List<Value> columns(Plan input) {
    return finished(input).columns();
  }

  private Columns finished(Plan input) {
    if (rows.of(input) instanceof Columns row) {
      return row;
    }
    throw operator.error("its input is an unfinished aggregate");
  }

  private Accumulators accumulators(Plan input) {
    if (rows.of(input) instanceof Accumulators row) {
      return row;
    }
    throw operator.error("its input is not the first phase of an aggregate");
  }
}
