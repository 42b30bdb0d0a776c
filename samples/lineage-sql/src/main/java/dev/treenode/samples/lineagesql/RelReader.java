package dev.treenode.samples.lineagesql;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Aggregate;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Expr.OneOf;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Carry;
import dev.treenode.samples.lineage.model.Plan.Join;
import dev.treenode.samples.lineage.model.Plan.Project;
import dev.treenode.samples.lineage.model.Plan.Scan;
import dev.treenode.samples.lineage.model.Plan.SemiJoin;
import dev.treenode.samples.lineage.model.Plan.Union;
import dev.treenode.samples.lineage.model.Plan.Values;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.samples.lineage.model.Type;
import dev.treenode.samples.lineage.model.TypedColumn;
import dev.treenode.samples.lineagesql.script.Variables;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Intersect;
import org.apache.calcite.rel.core.Match;
import org.apache.calcite.rel.core.Minus;
import org.apache.calcite.rel.core.Sample;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Snapshot;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableFunctionScan;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.core.Uncollect;
import org.apache.calcite.rel.externalize.RelWriterImpl;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.logical.LogicalValues;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Pair;
import org.apache.flink.table.planner.plan.nodes.calcite.WatermarkAssigner;
import org.apache.flink.table.planner.plan.schema.TableSourceTable;
import org.apache.flink.table.planner.utils.ShortcutUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns Calcite's plan of a query, before optimisation, into the lineage sample's records. It
 * recurses, which Calcite has already done over the same plan with larger frames.
 */
final class RelReader {
  private final TableNames tables;
  private final Variables variables;
  private int lastId;

  RelReader(TableNames tables, Variables variables) {
    this.tables = tables;
    this.variables = variables;
  }

  /** Returns a text of Flink's without the values of secret variables. */
  String printable(String text) {
    return variables.hide(text);
  }

  Plan read(RelNode query) {
    return read(query, List.of());
  }

  Operator operator(String type, String details, List<String> columns) {
    return new Operator(++lastId, type, type + "(" + printable(details) + ")", columns);
  }

  Plan read(RelNode node, List<Scope> outer) {
    if (node instanceof Correlate correlate) {
      return lateralJoin(correlate, outer);
    }
    List<Plan> inputs = new ArrayList<>();
    for (RelNode input : node.getInputs()) {
      inputs.add(read(input, outer));
    }
    Operator operator = operator(node);
    if (inputs.isEmpty()) {
      return leaf(node, operator, new RexReader(this, node, outer, outer));
    }
    if (node instanceof SetOp set) {
      return setOperation(set, operator, inputs);
    }
    Plan row = node instanceof LogicalJoin ? new Join(operator, inputs, List.of()) : inputs.get(0);
    RexReader rex = new RexReader(this, node, outer, within(outer, row, node));
    if (node instanceof LogicalJoin join && join.getJoinType().projectsRight()) {
      return new Join(
          operator, inputs, rex.key(Kind.JOIN, join.getCondition()), Joins.equalKeys(join));
    }
    return withOneInput(node, operator, row, rex);
  }

  private Plan leaf(RelNode node, Operator operator, RexReader rex) {
    if (node instanceof TableScan scan && scan.getTable() instanceof TableSourceTable source) {
      Table table =
          tables.of(source.contextResolvedTable(), Map.of(), ShortcutUtils.unwrapTypeFactory(scan));
      List<TypedColumn> columns = TypedColumn.allOf(table, new RelType(scan.getRowType()));
      return new Scan(operator, TypedColumn.untyped(columns), columns);
    }
    if (node instanceof LogicalValues values) {
      List<Expr> columns = new ArrayList<>();
      for (int i : IntStream.range(0, operator.width()).toArray()) {
        columns.add(
            new OneOf(values.getTuples().stream().map(row -> rex.read(row.get(i))).toList()));
      }
      return new Values(operator, columns);
    }
    if (node instanceof TableFunctionScan scan) {
      return new Values(operator, Exprs.results(rex.read(scan.getCall()), operator.columns()));
    }
    throw unsupported(node.getRelTypeName());
  }

  private static Plan withOneInput(RelNode node, Operator operator, Plan input, RexReader rex) {
    if (node instanceof LogicalProject project) {
      return new Project(operator, rex.readAll(project.getProjects()), List.of(), input);
    }
    if (node instanceof Filter filter) {
      // Calcite puts the ON clause of a temporal or lookup join right above the snapshot.
      Kind kind = filter.getInput() instanceof Snapshot ? Kind.JOIN : Kind.FILTER;
      return new Carry(operator, rex.key(kind, filter.getCondition()), input);
    }
    if (node instanceof Snapshot snapshot) {
      return new Carry(operator, snapshotKeys(snapshot, rex), input);
    }
    if (node instanceof Sort sort) {
      return new Carry(operator, Key.all(Kind.SORT, columns(sort.getCollation().getKeys())), input);
    }
    if (node instanceof WatermarkAssigner || node instanceof Sample) {
      return new Carry(operator, List.of(), input);
    }
    if (node instanceof LogicalAggregate aggregate) {
      List<Expr> keys = columns(aggregate.getGroupSet().asList());
      List<Expr> calls = aggregate.getAggCallList().stream().map(RelReader::aggregateCall).toList();
      return new Project(operator, concat(keys, calls), Key.all(Kind.GROUP_BY, keys), input);
    }
    if (node instanceof Uncollect unnest && input.operator().width() == 1) {
      Type type = new RelType(unnest.getInput().getRowType().getFieldList().get(0).getType());
      return new Project(
          operator, Exprs.unnest(new InputRef(0), type, operator.width()), List.of(), input);
    }
    if (node instanceof Match match) {
      return match(match, operator, input, rex);
    }
    if (node instanceof TableFunctionScan scan) {
      return TableFunctions.read(scan, operator, input, rex);
    }
    throw unsupported(node.getRelTypeName());
  }

  /** The right side is read with the left one's row in scope. */
  private Plan lateralJoin(Correlate correlate, List<Scope> outer) {
    Plan left = read(correlate.getLeft(), outer);
    Plan right = read(Joins.rightInput(correlate), within(outer, left, correlate));
    return new Join(
        operator(correlate), List.of(left, right), List.of(), Joins.equalKeys(correlate));
  }

  private static List<Scope> within(List<Scope> outer, Plan row, RelNode owner) {
    return concat(outer, List.of(new Scope(row, owner.getVariablesSet())));
  }

  /** A join as of an event time compares that time with the table's own. */
  private static List<Key> snapshotKeys(Snapshot snapshot, RexReader rex) {
    List<Key> keys = new ArrayList<>(rex.key(Kind.JOIN, snapshot.getPeriod()));
    if (RelType.isEventTime(snapshot.getPeriod().getType())) {
      snapshot.getRowType().getFieldList().stream()
          .filter(field -> RelType.isEventTime(field.getType()))
          .forEach(field -> keys.add(new Key(Kind.JOIN, new InputRef(field.getIndex()))));
    }
    return keys;
  }

  private static Plan setOperation(SetOp set, Operator operator, List<Plan> inputs) {
    List<Expr> all = Exprs.inputRefs(0, operator.width());
    List<Key> distinct = set.all ? List.of() : Key.all(Kind.GROUP_BY, all);
    if (set instanceof Minus) {
      List<Key> compared = Key.all(Kind.FILTER, Exprs.inputRefs(0, 2 * operator.width()));
      return inputs.stream()
          .reduce((left, right) -> new SemiJoin(operator, left, right, concat(compared, distinct)))
          .orElseThrow();
    }
    return new Union(
        operator, inputs, set instanceof Intersect ? Key.all(Kind.FILTER, all) : distinct);
  }

  /** Calcite keeps the partition keys as a sorted set; only the output's names follow the SQL. */
  private static Plan match(Match match, Operator operator, Plan input, RexReader rex) {
    if (match.isAllRows()) {
      throw unsupported("ALL ROWS PER MATCH");
    }
    int keyCount = match.getPartitionKeys().cardinality();
    List<Expr> partition =
        columns(
            operator.columns().stream()
                .limit(keyCount)
                .map(input.operator().columns()::indexOf)
                .toList());
    List<RexNode> measures =
        operator.columns().stream().skip(keyCount).map(match.getMeasures()::get).toList();
    return Project.ofMatch(
        operator,
        partition,
        columns(match.getOrderKeys().getKeys()),
        rex.readAll(measures),
        rex.readAll(match.getPatternDefinitions().values()),
        input);
  }

  private static Expr aggregateCall(AggregateCall call) {
    return new Aggregate(
        RexReader.name(call.getAggregation()),
        call.isDistinct(),
        columns(call.getArgList()),
        call.hasFilter() ? Optional.of(new InputRef(call.filterArg)) : Optional.empty());
  }

  static List<Expr> columns(List<Integer> positions) {
    return positions.stream().<Expr>map(InputRef::new).toList();
  }

  static PlanException unsupported(String what) {
    return new PlanException("the lineage of " + what + " is not supported");
  }

  private Operator operator(RelNode node) {
    List<String> details = new ArrayList<>();
    node.explain(
        new RelWriterImpl(new PrintWriter(new StringWriter())) {
          @Override
          protected void explain_(RelNode rel, List<Pair<String, @Nullable Object>> values) {
            for (Pair<String, @Nullable Object> value : values) {
              if (!(value.right instanceof RelNode) && !value.left.equals("hints")) {
                // A subquery's plan is drawn as a branch, so it is cut from the text.
                details.add(
                    value.left
                        + "=["
                        + String.valueOf(value.right).replaceAll("(?s)\\{\n.*\n}", "...")
                        + "]");
              }
            }
          }
        });
    return operator(
        node.getRelTypeName(), String.join(", ", details), node.getRowType().getFieldNames());
  }
}
