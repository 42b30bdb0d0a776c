package dev.treenode.samples.lineage.compiled;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.EqualKeys;
import dev.treenode.samples.lineage.model.Plan.Join;
import dev.treenode.samples.lineage.model.Plan.Project;
import dev.treenode.samples.lineage.model.Plan.SemiJoin;
import dev.treenode.samples.lineage.model.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads one join node. Its keys read the columns of all its inputs, side by side. */
final class JoinReader {
  private final Json node;
  private final Operator operator;
  private final List<Plan> inputs;

  JoinReader(Json node, Operator operator, List<Plan> inputs) {
    this.node = node;
    this.operator = operator;
    this.inputs = inputs;
  }

  /** A regular, temporal or window join. */
  Plan bySpec() {
    List<Expr> keys = new ArrayList<>(keys(node.get("joinSpec")));
    if (node.has("rightTimeAttributeIndex")) {
      keys.add(ExprReader.inputRef(node.get("leftTimeAttributeIndex")));
      // A join by processing time has no time column on the right.
      if (node.get("rightTimeAttributeIndex").integer() >= 0) {
        keys.add(right(ExprReader.inputRef(node.get("rightTimeAttributeIndex"))));
      }
    }
    if (node.has("leftWindowing")) {
      keys.addAll(WindowReader.attachedBounds(node.get("leftWindowing")));
      WindowReader.attachedBounds(node.get("rightWindowing")).forEach(end -> keys.add(right(end)));
    }
    return join(node.get("joinSpec"), keys);
  }

  Plan interval() {
    Json spec = node.get("intervalJoinSpec");
    Json bounds = spec.get("windowBounds");
    List<Expr> times =
        List.of(
            ExprReader.inputRef(bounds.get("leftTimeIndex")),
            right(ExprReader.inputRef(bounds.get("rightTimeIndex"))));
    return join(spec.get("joinSpec"), concat(keys(spec.get("joinSpec")), times));
  }

  Plan nestedLoop() {
    return join(node, List.of(ExprReader.expression(node.get("condition"))));
  }

  Plan multi() {
    if (node.get("joinTypes").map(JoinReader::onlyFilters).contains(true)) {
      throw node.error("a semi or anti join inside a multi-join is not supported");
    }
    // The first input has a null where the others have a condition.
    List<Expr> conditions =
        node.get("joinConditions").elements().stream()
            .filter(condition -> condition.has("kind"))
            .map(ExprReader::expression)
            .toList();
    List<Key> overall = ExprReader.condition(Kind.JOIN, node, "multiJoinCondition");
    return new Join(operator, inputs, concat(Key.all(Kind.JOIN, conditions), overall));
  }

  /** The table that is looked up has no node of its own, so it is given one. */
  Plan lookup(Tables tables) {
    Json table = node.get("temporalTable");
    List<String> read = Names.ofRowType(table.get("outputType"));
    Plan scan =
        TableReader.source(
            table.get("lookupTableSource"),
            operator.part("Lookup", read),
            table.get("outputType"),
            tables);
    List<Key> keys = new ArrayList<>(ExprReader.condition(Kind.JOIN, node, "joinCondition"));
    keys.addAll(ExprReader.condition(Kind.JOIN, node, "preFilterCondition"));
    List<Key> tableKeys =
        new ArrayList<>(ExprReader.condition(Kind.FILTER, node, "filterOnTemporalTable"));
    List<Expr> columns =
        node.find("projectionOnTemporalTable")
            .map(projection -> projection.map(ExprReader::expression))
            .orElse(Exprs.inputRefs(0, read.size()));
    List<EqualKeys> equal = new ArrayList<>();
    for (String position : node.get("lookupKeys").keys()) {
      if (!position.matches("\\d{1,9}")) {
        throw node.error("the lookup key " + position + " is no column index");
      }
      Optional<Json> left = node.get("lookupKeys").get(position).find("index");
      left.ifPresent(index -> keys.add(new Key(Kind.JOIN, ExprReader.inputRef(index))));
      Kind kind = left.isPresent() ? Kind.JOIN : Kind.FILTER;
      Expr key = new InputRef(Integer.parseInt(position));
      tableKeys.add(new Key(kind, key));
      int output = columns.indexOf(key);
      if (left.isPresent() && output >= 0) {
        equal.addAll(equalKeys(node, left.get(), output));
      }
    }
    List<String> names = operator.columns().stream().skip(leftWidth()).toList();
    Plan right = new Project(operator.part("LookupProjection", names), columns, tableKeys, scan);
    return new Join(operator, List.of(inputs.get(0), right), keys, equal);
  }

  private List<Expr> keys(Json spec) {
    List<Expr> keys = new ArrayList<>(ExprReader.inputRefs(spec.get("leftKeys")));
    ExprReader.inputRefs(spec.get("rightKeys")).forEach(key -> keys.add(right(key)));
    spec.find("nonEquiCondition").map(ExprReader::expression).ifPresent(keys::add);
    return keys;
  }

  private List<EqualKeys> equalKeys(Json spec, Json left, int right) {
    return EqualKeys.of(spec.get("joinType").text(), left.integer(), leftWidth() + right);
  }

  private Plan join(Json spec, List<Expr> keys) {
    List<Json> left = spec.elementsIfAny("leftKeys");
    List<Json> right = spec.elementsIfAny("rightKeys");
    List<EqualKeys> equal = new ArrayList<>();
    for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
      equal.addAll(equalKeys(spec, left.get(i), right.get(i).integer()));
    }
    return onlyFilters(spec.get("joinType"))
        ? new SemiJoin(operator, inputs.get(0), inputs.get(1), Key.all(Kind.FILTER, keys))
        : new Join(operator, inputs, Key.all(Kind.JOIN, keys), equal);
  }

  private Expr right(Expr ofRightInput) {
    return Exprs.shift(ofRightInput, leftWidth());
  }

  private int leftWidth() {
    return inputs.get(0).operator().width();
  }

  private static boolean onlyFilters(Json joinType) {
    return switch (joinType.text()) {
      case "INNER", "LEFT", "RIGHT", "FULL" -> false;
      case "SEMI", "ANTI" -> true;
      default -> throw joinType.error("unknown join type " + joinType.text());
    };
  }
}
