package dev.treenode.samples.lineage.compiled;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Call;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Expr.OneOf;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Carry;
import dev.treenode.samples.lineage.model.Plan.Extend;
import dev.treenode.samples.lineage.model.Plan.Project;
import dev.treenode.samples.lineage.model.Plan.Union;
import dev.treenode.samples.lineage.model.Plan.Values;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.model.Tables;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Says what each of Flink's node types does to columns. */
final class NodeReader {
  private static final Pattern TYPE = Pattern.compile("(?:stream|batch)-exec-(.+)_\\d+");
  private static final Pattern NEEDS_SORTED_INPUT =
      Pattern.compile("batch-exec-(sort-aggregate|over-aggregate|rank|match)_\\d+");
  // An option's value may hold any bracket, so nothing after it is safe to print.
  private static final Pattern OPTION_HINTS = Pattern.compile("(?is)hints=(?=.*OPTIONS).*");

  private final Json node;
  private final List<Plan> inputs;
  private final String consumerType;
  private final Tables tables;
  private final Operator operator;

  private NodeReader(Json node, List<Plan> inputs, String consumerType, Tables tables) {
    this.tables = tables;
    this.node = node;
    this.inputs = inputs;
    this.consumerType = consumerType;
    this.operator =
        new Operator(
            node.get("id").integer(),
            node.get("type").text(),
            node.find("description")
                .map(text -> OPTION_HINTS.matcher(text.text()).replaceFirst("hints=..."))
                .orElse(node.get("type").text()),
            Names.ofRowType(node.get("outputType")));
  }

  /** {@code consumerType} is that of the next node after this one that is no exchange or calc. */
  static Plan read(Json node, List<Plan> inputs, String consumerType, Tables tables) {
    return new NodeReader(node, inputs, consumerType, tables).read();
  }

  private Plan read() {
    Matcher type = TYPE.matcher(operator.type());
    AggregateReader aggregate = new AggregateReader(node, operator);
    return switch (type.matches() ? type.group(1) : "") {
      case "table-source-scan" ->
          leaf(
              TableReader.source(
                  node.get("scanTableSource"), operator, node.get("outputType"), tables));
      case "values" ->
          leaf(new Values(operator, alternatives(node.get("tuples"), Function.identity())));
      case "sink" -> TableReader.sink(node.get("dynamicTableSink"), operator, input(), tables);
      case "calc", "async-calc", "python-calc" ->
          new Project(
              operator,
              node.get("projection").map(ExprReader::expression),
              ExprReader.condition(Kind.FILTER, node, "condition"),
              input());
      case "exchange", "watermark-assigner", "mini-batch-assigner", "drop-update-before", "limit" ->
          new Carry(operator, List.of(), input());
      case "changelog-normalize" ->
          new Carry(operator, ExprReader.condition(Kind.FILTER, node, "filterCondition"), input());
      case "sort", "temporal-sort", "sort-limit" -> sort();
      case "deduplicate" -> windows().deduplicate();
      case "window-deduplicate" -> windows().windowDeduplicate();
      case "rank", "window-rank" -> windows().rank();
      case "over-aggregate" -> windows().over();
      case "window-table-function" -> aggregate.windowFunction(input());
      case "correlate" -> correlate();
      case "expand" -> expand();
      case "match" -> match();
      case "group-aggregate", "window-aggregate", "group-window-aggregate" ->
          aggregate.whole(input());
      case "local-group-aggregate", "local-window-aggregate" -> aggregate.local(input());
      case "incremental-group-aggregate" -> aggregate.incremental(input());
      case "global-group-aggregate", "global-window-aggregate" -> aggregate.global(input());
      case "hash-aggregate", "sort-aggregate" -> aggregate.batch(input());
      case "join", "temporal-join", "window-join" -> joinOf(2).bySpec();
      case "interval-join" -> joinOf(2).interval();
      case "nested-loop-join" -> joinOf(2).nestedLoop();
      case "lookup-join" -> joinOf(1).lookup(tables);
      case "multi-join" -> joinOf(node.get("joinTypes").elements().size()).multi();
      case "union" -> new Union(operator, severalInputs(), List.of());
      default -> throw node.error("unknown node type");
    };
  }

  /** A sort that only prepares the input of another node is no part of the query. */
  private Plan sort() {
    Json spec = node.get(node.has("sortSpec") ? "sortSpec" : "orderBy");
    boolean prepares =
        operator.type().matches(".*-sort_\\d+")
            && NEEDS_SORTED_INPUT.matcher(consumerType).matches();
    List<Expr> keys = prepares ? List.of() : ExprReader.orderColumns(spec);
    return new Carry(operator, Key.all(Kind.SORT, keys), input());
  }

  /** The condition reads the function's results alone. */
  private Plan correlate() {
    int width = input().operator().width();
    List<Key> keys =
        ExprReader.condition(Kind.FILTER, node, "condition").stream()
            .map(key -> new Key(key.kind(), Exprs.shift(key.expr(), width)))
            .toList();
    return new Extend(operator, ExprReader.tableFunction(node.get("functionCall")), keys, input());
  }

  /**
   * Each row comes out once for each grouping set, with nulls for the keys of the others and a
   * number for the set. Only the columns that are passed on say anything about a value.
   */
  private Plan expand() {
    List<Expr> columns =
        alternatives(
            node.get("projects"),
            all -> {
              List<Expr> passed = all.stream().filter(InputRef.class::isInstance).toList();
              return passed.isEmpty() ? List.of(new Call("GROUPING_ID", List.of())) : passed;
            });
    return new Project(operator, columns, List.of(), input());
  }

  /** Turns rows of expressions into columns, each of which is any of the alternatives kept. */
  private List<Expr> alternatives(Json json, Function<List<Expr>, List<Expr>> keep) {
    List<List<Expr>> rows = json.map(row -> row.map(ExprReader::expression));
    rows.forEach(row -> operator.requireWidth("a row", row.size(), operator.width()));
    return IntStream.range(0, operator.width())
        .<Expr>mapToObj(i -> new OneOf(keep.apply(rows.stream().map(row -> row.get(i)).toList())))
        .toList();
  }

  /** Flink writes the measures sorted by name; only the output type has their order. */
  private Plan match() {
    Json spec = node.get("matchSpec");
    if (spec.get("allRows").bool()) {
      throw node.error("ALL ROWS PER MATCH is not supported");
    }
    List<Expr> partition = ExprReader.inputRefs(spec.get("partition").get("fields"));
    List<Expr> order = ExprReader.orderColumns(spec.get("orderBy"));
    List<Expr> measures =
        operator.columns().stream()
            .skip(partition.size())
            .map(name -> ExprReader.expression(spec.get("measures").get(name)))
            .toList();
    Json definitions = spec.get("patternDefinitions");
    List<Expr> tests =
        definitions.keys().stream().map(definitions::get).map(ExprReader::expression).toList();
    return Project.ofMatch(operator, partition, order, measures, tests, input());
  }

  private WindowReader windows() {
    return new WindowReader(node, operator, input());
  }

  private JoinReader joinOf(int inputCount) {
    requireInputs(inputCount);
    return new JoinReader(node, operator, inputs);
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
