package dev.treenode.samples.lineage;

import static dev.treenode.samples.lineage.Lists.concat;
import static java.util.Collections.nCopies;

import dev.treenode.samples.lineage.Expr.Call;
import dev.treenode.samples.lineage.Plan.Carry;
import dev.treenode.samples.lineage.Plan.Correlate;
import dev.treenode.samples.lineage.Plan.Extend;
import dev.treenode.samples.lineage.Plan.Join;
import dev.treenode.samples.lineage.Plan.Project;
import dev.treenode.samples.lineage.Plan.SemiJoin;
import dev.treenode.samples.lineage.Plan.Union;
import dev.treenode.samples.lineage.Plan.Values;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Says what each of Flink's node types does to columns. */
final class NodeReader {
  private static final Pattern TYPE = Pattern.compile("(?:stream|batch)-exec-(.+)_\\d+");
  private static final int WINDOW_COLUMNS = 3;

  private final Json node;
  private final List<Plan> inputs;
  private final Operator operator;

  private NodeReader(Json node, List<Plan> inputs) {
    this.node = node;
    this.inputs = inputs;
    this.operator =
        new Operator(
            node.get("id").integer(),
            node.get("type").text(),
            node.find("description").map(Json::text).orElse(node.get("type").text()),
            Names.ofRowType(node.get("outputType")));
  }

  static Plan read(Json node, List<Plan> inputs) {
    return new NodeReader(node, inputs).read();
  }

  private Plan read() {
    Matcher type = TYPE.matcher(operator.type());
    AggregateReader aggregate = new AggregateReader(node, operator);
    return switch (type.matches() ? type.group(1) : "") {
      case "table-source-scan" -> leaf(TableReader.source(node.get("scanTableSource"), operator));
      case "values" -> leaf(new Values(operator));
      case "sink" -> TableReader.sink(node.get("dynamicTableSink"), operator, input());
      case "calc", "async-calc", "python-calc" -> calc();
      case "exchange",
          "watermark-assigner",
          "mini-batch-assigner",
          "changelog-normalize",
          "drop-update-before",
          "deduplicate",
          "window-deduplicate",
          "sort",
          "temporal-sort",
          "limit",
          "sort-limit" ->
          new Carry(operator, input());
      case "rank", "window-rank" -> rank();
      case "window-table-function" ->
          new Extend(operator, nCopies(WINDOW_COLUMNS, aggregate.windowTime()), input());
      case "correlate" ->
          new Correlate(operator, ExprReader.expression(node.get("functionCall")), input());
      case "expand" -> expand();
      case "match" -> match();
      case "over-aggregate" -> aggregate.over(input());
      case "group-aggregate", "window-aggregate", "group-window-aggregate" ->
          aggregate.whole(input());
      case "local-group-aggregate", "local-window-aggregate" -> aggregate.local(input());
      case "incremental-group-aggregate" -> aggregate.incremental(input());
      case "global-group-aggregate", "global-window-aggregate" -> aggregate.global(input());
      case "hash-aggregate", "sort-aggregate" -> aggregate.batch(input());
      case "join", "temporal-join", "window-join" -> join(node.get("joinSpec"));
      case "interval-join" -> join(node.get("intervalJoinSpec").get("joinSpec"));
      case "nested-loop-join" -> join(node);
      case "lookup-join" -> lookupJoin();
      case "multi-join" -> multiJoin();
      case "union" -> new Union(operator, severalInputs());
      default -> throw node.error("unknown node type");
    };
  }

  private Plan calc() {
    List<Expr> columns = node.get("projection").map(ExprReader::expression);
    Optional<Expr> condition = node.find("condition").map(ExprReader::expression);
    return new Project(operator, columns, condition, input());
  }

  private Plan rank() {
    return node.get("outputRowNumber").bool()
        ? new Extend(operator, List.of(Expr.CONSTANT), input())
        : new Carry(operator, input());
  }

  /** Each row comes out once for each projection, so a column is any of its alternatives. */
  private Plan expand() {
    List<List<Expr>> projections = node.get("projects").map(row -> row.map(ExprReader::expression));
    projections.forEach(row -> operator.requireWidth("a projection", row.size(), operator.width()));
    List<Expr> columns =
        IntStream.range(0, operator.width())
            .<Expr>mapToObj(i -> new Call(projections.stream().map(row -> row.get(i)).toList()))
            .toList();
    return new Project(operator, columns, input());
  }

  /** Flink writes the measures sorted by name; only the output type has their order. */
  private Plan match() {
    Json spec = node.get("matchSpec");
    if (spec.get("allRows").bool()) {
      throw node.error("ALL ROWS PER MATCH is not supported");
    }
    List<Expr> keys = spec.get("partition").get("fields").map(ExprReader::inputRef);
    List<Expr> measures =
        operator.columns().stream()
            .skip(keys.size())
            .map(name -> ExprReader.expression(spec.get("measures").get(name)))
            .toList();
    return new Project(operator, concat(keys, measures), input());
  }

  private Plan join(Json spec) {
    requireInputs(2);
    return onlyFilters(spec.get("joinType"))
        ? new SemiJoin(operator, inputs.get(0), inputs.get(1))
        : new Join(operator, inputs);
  }

  private Plan multiJoin() {
    List<Boolean> filters = node.get("joinTypes").map(NodeReader::onlyFilters);
    if (filters.contains(true)) {
      throw node.error("a semi or anti join inside a multi-join is not supported");
    }
    requireInputs(filters.size());
    return new Join(operator, inputs);
  }

  private static boolean onlyFilters(Json joinType) {
    return switch (joinType.text()) {
      case "INNER", "LEFT", "RIGHT", "FULL" -> false;
      case "SEMI", "ANTI" -> true;
      default -> throw joinType.error("unknown join type " + joinType.text());
    };
  }

  /** The table that is looked up has no node of its own, so it is given one. */
  private Plan lookupJoin() {
    Json table = node.get("temporalTable");
    Operator lookup = operator.part("Lookup", Names.ofRowType(table.get("outputType")));
    Plan right = TableReader.source(table.get("lookupTableSource"), lookup);
    if (node.has("projectionOnTemporalTable")) {
      List<Expr> columns = node.get("projectionOnTemporalTable").map(ExprReader::expression);
      List<String> names = operator.columns().stream().skip(input().operator().width()).toList();
      right = new Project(operator.part("LookupProjection", names), columns, right);
    }
    return new Join(operator, List.of(input(), right));
  }

  private Plan leaf(Plan plan) {
    requireInputs(0);
    return plan;
  }

  private Plan input() {
    requireInputs(1);
    return inputs.get(0);
  }

  private List<Plan> severalInputs() {
    if (inputs.size() < 2) {
      throw wrongInputCount("2 or more");
    }
    return inputs;
  }

  private void requireInputs(int count) {
    if (inputs.size() != count) {
      throw wrongInputCount(String.valueOf(count));
    }
  }

  private PlanException wrongInputCount(String expected) {
    return node.error("the number of inputs is " + inputs.size() + ", expected " + expected);
  }
}
