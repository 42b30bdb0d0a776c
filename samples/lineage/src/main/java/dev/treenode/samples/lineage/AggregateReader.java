package dev.treenode.samples.lineage;

import static dev.treenode.samples.lineage.Lists.concat;

import dev.treenode.samples.lineage.Expr.InputRef;
import dev.treenode.samples.lineage.Plan.Extend;
import dev.treenode.samples.lineage.Plan.GlobalAggregate;
import dev.treenode.samples.lineage.Plan.IncrementalAggregate;
import dev.treenode.samples.lineage.Plan.LocalAggregate;
import dev.treenode.samples.lineage.Plan.Project;
import java.util.List;

/** Reads one aggregate node, in whichever phase Flink has made it. */
final class AggregateReader {
  private final Json node;
  private final Operator operator;

  AggregateReader(Json node, Operator operator) {
    this.node = node;
    this.operator = operator;
  }

  Plan whole(Plan input) {
    return new Project(operator, concat(concat(keys(), calls()), bounds(windowTime())), input);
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
    return new GlobalAggregate(operator, keys(), calls, bounds(new InputRef(0)), input);
  }

  Plan batch(Plan input) {
    if (node.get("isMerge").bool()) {
      return global(input);
    }
    return node.get("isFinal").bool() ? whole(input) : local(input);
  }

  /** The positions after the input's columns stand for the constants of the {@code OVER} clause. */
  Plan over(Plan input) {
    Json spec = node.get("overSpec");
    int first = spec.get("originalInputFields").integer();
    int end = first + spec.elementsIfAny("constants").size();
    List<Expr> calls =
        spec.get("groups").elements().stream()
            .flatMap(group -> group.get("aggCalls").map(ExprReader::aggregateCall).stream())
            .map(
                call ->
                    call.transformUp(
                        InputRef.class,
                        ref -> ref.index() >= first && ref.index() < end ? Expr.CONSTANT : ref))
            .toList();
    return new Extend(operator, calls, input);
  }

  /** Returns the input column that this node's windows are cut from, if it has any. */
  Expr windowTime() {
    if (node.has("window")) {
      return ExprReader.inputRef(node.get("window").get("timeField").get("fieldIndex"));
    }
    if (!operator.type().contains("window")) {
      return Expr.CONSTANT;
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

  private List<Expr> bounds(Expr time) {
    return node.elementsIfAny("namedWindowProperties").stream()
        .map(named -> named.get("property").get("kind").text())
        .map(kind -> kind.equals("Proctime") ? Expr.CONSTANT : time)
        .toList();
  }
}
