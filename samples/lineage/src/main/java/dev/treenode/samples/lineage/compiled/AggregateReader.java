package dev.treenode.samples.lineage.compiled;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Call;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Extend;
import dev.treenode.samples.lineage.model.Plan.GlobalAggregate;
import dev.treenode.samples.lineage.model.Plan.IncrementalAggregate;
import dev.treenode.samples.lineage.model.Plan.LocalAggregate;
import dev.treenode.samples.lineage.model.Plan.Project;
import java.util.List;
import java.util.stream.Stream;

/** Reads one aggregate node, in whichever phase Flink has made it. */
final class AggregateReader {
  private final Json node;
  private final Operator operator;

  AggregateReader(Json node, Operator operator) {
    this.node = node;
    this.operator = operator;
  }

  Plan whole(Plan input) {
    List<Expr> columns = concat(concat(keys(), calls()), bounds(windowTime(), sessionKeys()));
    List<Key> keys = Key.all(Kind.GROUP_BY, concat(keys(), List.of(windowTime())));
    return new Project(operator, columns, keys, input);
  }

  Plan local(Plan input) {
    return new LocalAggregate(operator, keys(), calls(), windowTime(), input);
  }

  Plan incremental(Plan input) {
    return new IncrementalAggregate(
        operator, node.get("finalAggGrouping").map(ExprReader::inputRef), input);
  }

  Plan global(Plan input) {
    // The arguments refer to the row before the first phase.
    String rowKey = node.has("aggInputRowType") ? "aggInputRowType" : "localAggInputRowType";
    List<String> row = Names.ofRowType(node.get(rowKey));
    List<Expr> calls = calls();
    for (Expr call : calls) {
      call.collect(InputRef.class).forEach(argument -> operator.columnAt(argument.index(), row));
    }
    return new GlobalAggregate(operator, keys(), calls, bounds(new InputRef(0), List.of()), input);
  }

  Plan batch(Plan input) {
    if (node.get("isMerge").bool()) {
      return global(input);
    }
    return node.get("isFinal").bool() ? whole(input) : local(input);
  }

  /** {@code TUMBLE} and its like, where no aggregate has absorbed them. */
  Plan windowFunction(Plan input) {
    List<Expr> bounds =
        Stream.of("window_start", "window_end", "window_time")
            .map(name -> Exprs.windowBound(name, windowTime(), sessionKeys()))
            .toList();
    return new Extend(operator, bounds, List.of(), input);
  }

  private List<Expr> sessionKeys() {
    return node.find("windowing").stream()
        .flatMap(
            windowing -> windowing.get("window").elementsIfAny("partition_key_indices").stream())
        .map(ExprReader::inputRef)
        .toList();
  }

  /** Returns the input column that this node's windows are cut from, if it has any. */
  private Expr windowTime() {
    if (node.has("window")) {
      return ExprReader.inputRef(node.get("window").get("timeField").get("fieldIndex"));
    }
    if (!operator.type().contains("window")) {
      return Expr.NULL;
    }
    Json windowing = node.get("windowing");
    String strategy = windowing.get("strategy").text();
    return switch (strategy) {
      case "TimeAttribute" -> ExprReader.inputRef(windowing.get("timeAttributeIndex"));
      case "WindowAttached" -> ExprReader.inputRef(windowing.get("windowEnd"));
      default -> throw node.error("unknown windowing strategy " + strategy);
    };
  }

  /** Batch plans set apart the keys that other keys determine. */
  private List<Expr> keys() {
    return concat(node.get("grouping").elements(), node.elementsIfAny("auxGrouping")).stream()
        .map(ExprReader::inputRef)
        .toList();
  }

  private List<Expr> calls() {
    return node.get("aggCalls").map(ExprReader::aggregateCall);
  }

  private List<Expr> bounds(Expr time, List<Expr> sessionKeys) {
    return node.elementsIfAny("namedWindowProperties").stream()
        .map(named -> named.get("property").get("kind").text())
        .map(
            kind ->
                switch (kind) {
                  case "Proctime" -> new Call("PROCTIME", List.of());
                  case "WindowStart" -> Exprs.windowBound("window_start", time, sessionKeys);
                  case "WindowEnd" -> Exprs.windowBound("window_end", time, sessionKeys);
                  default -> Exprs.windowBound("window_time", time, sessionKeys);
                })
        .toList();
  }
}
