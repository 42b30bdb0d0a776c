package dev.treenode.samples.lineage.compiled;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Aggregate;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Expr.Over;
import dev.treenode.samples.lineage.model.Expr.SortKey;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Carry;
import dev.treenode.samples.lineage.model.Plan.Extend;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the nodes that work on windows of rows: {@code OVER}, Top-N and deduplication. */
final class WindowReader {
  private final Json node;
  private final Operator operator;
  private final Plan input;

  WindowReader(Json node, Operator operator, Plan input) {
    this.node = node;
    this.operator = operator;
    this.input = input;
  }

  Plan over() {
    Json spec = node.get("overSpec");
    List<Expr> partition = ExprReader.inputRefs(spec.get("partition").get("fields"));
    List<Expr> calls = new ArrayList<>();
    for (Json group : spec.get("groups").elements()) {
      List<SortKey> order = ExprReader.order(group.get("orderBy"));
      String frame =
          Exprs.frame(
              group.get("isRows").bool(),
              bound(spec, group.get("lowerBound")),
              bound(spec, group.get("upperBound")),
              !order.isEmpty());
      for (Expr call : group.get("aggCalls").map(ExprReader::aggregateCall)) {
        calls.add(new Over(withConstants(call, spec), partition, order, frame));
      }
    }
    return new Extend(operator, calls, List.of(), input);
  }

  /** Among a call's arguments, the positions after this node's input stand for constants. */
  private Expr withConstants(Expr call, Json spec) {
    int width = input.operator().width();
    List<Json> constants = spec.elementsIfAny("constants");
    return call.transformUp(
        InputRef.class,
        ref ->
            ref.index() >= width && ref.index() - width < constants.size()
                ? ExprReader.expression(constants.get(ref.index() - width))
                : ref);
  }

  /** A bound counts its constants from the input of the first of the query's {@code OVER} nodes. */
  private String bound(Json spec, Json bound) {
    if (!bound.has("offset")) {
      return bound.get("kind").text().replace('_', ' ');
    }
    Json offset = bound.get("offset");
    if (offset.has("inputIndex")) {
      int index = offset.get("inputIndex").integer() - spec.get("originalInputFields").integer();
      offset = operator.columnAt(index, spec.elementsIfAny("constants"));
    }
    return LiteralReader.sql(offset) + (bound.has("isFollowing") ? " FOLLOWING" : " PRECEDING");
  }

  Plan rank() {
    if (node.has("partitionFields")) {
      // A batch rank leaves the directions to the sort below it, and has only this function.
      List<SortKey> order =
          node.get("sortFields").map(index -> new SortKey(ExprReader.inputRef(index), false));
      return rank("RANK", ExprReader.inputRefs(node.get("partitionFields")), sortedAs(order));
    }
    boolean windowed = node.has("windowing");
    List<Expr> partition =
        ExprReader.inputRefs(node.get(windowed ? "partitionSpec" : "partition").get("fields"));
    List<SortKey> order = ExprReader.order(node.get(windowed ? "sortSpec" : "orderBy"));
    return rank(node.get("rankType").text(), concat(window(), partition), order);
  }

  /** The node's description is the only place that has the directions of a batch rank. */
  private List<SortKey> sortedAs(List<SortKey> order) {
    Matcher clause = Pattern.compile("orderBy=\\[(.*?)], global=").matcher(operator.description());
    String[] keys = clause.find() ? clause.group(1).split("(?<= ASC| DESC), ", -1) : new String[0];
    return IntStream.range(0, order.size())
        .mapToObj(
            i -> new SortKey(order.get(i).expr(), i < keys.length && keys[i].endsWith(" DESC")))
        .toList();
  }

  /** A rank node also drops rows by their rank, so its keys are a filter's. */
  private Plan rank(String function, List<Expr> partition, List<SortKey> order) {
    Expr rank = new Over(new Aggregate(function, List.of()), partition, order, "");
    List<Expr> limit =
        node.find("rankRange").flatMap(range -> range.find("endIndex")).stream()
            .map(ExprReader::inputRef)
            .toList();
    List<Expr> added = node.get("outputRowNumber").bool() ? List.of(rank) : List.of();
    return new Extend(operator, added, Key.all(Kind.FILTER, concat(List.of(rank), limit)), input);
  }

  Plan deduplicate() {
    List<Expr> keys = ExprReader.inputRefs(node.get("uniqueKeys"));
    return filter(concat(keys, node.get("isRowtime").bool() ? rowtime() : List.of()));
  }

  Plan windowDeduplicate() {
    List<Expr> keys = concat(window(), ExprReader.inputRefs(node.get("partitionKeys")));
    return filter(concat(keys, List.of(ExprReader.inputRef(node.get("orderKey")))));
  }

  /** The node does not say which column it orders by, but its type marks the one that can be. */
  private List<Expr> rowtime() {
    Json type = node.get("outputType");
    List<Json> fields = type.isText() ? List.of() : type.get("fields").elements();
    return IntStream.range(0, fields.size())
        .filter(i -> isRowtime(fields.get(i).get("fieldType")))
        .<Expr>mapToObj(InputRef::new)
        .toList();
  }

  private static boolean isRowtime(Json type) {
    return type.has("kind") && type.get("kind").text().equals("ROWTIME");
  }

  private List<Expr> window() {
    return node.find("windowing").map(WindowReader::attachedBounds).orElse(List.of());
  }

  /** Returns the columns that hold the bounds of windows that an earlier node has cut. */
  static List<Expr> attachedBounds(Json windowing) {
    return Stream.of("windowStart", "windowEnd")
        .map(bound -> ExprReader.inputRef(windowing.get(bound)))
        .toList();
  }

  private Plan filter(List<Expr> keys) {
    return new Carry(operator, Key.all(Kind.FILTER, keys), input);
  }
}
