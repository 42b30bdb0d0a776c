package dev.treenode.samples.lineage.analysis;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.analysis.Row.Columns;
import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Aggregate;
import dev.treenode.samples.lineage.model.Expr.Call;
import dev.treenode.samples.lineage.model.Expr.Cast;
import dev.treenode.samples.lineage.model.Expr.FieldAccess;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Expr.Literal;
import dev.treenode.samples.lineage.model.Expr.OneOf;
import dev.treenode.samples.lineage.model.Expr.OuterRef;
import dev.treenode.samples.lineage.model.Expr.Over;
import dev.treenode.samples.lineage.model.Expr.SortKey;
import dev.treenode.samples.lineage.model.Expr.Subquery;
import dev.treenode.samples.lineage.model.Expr.Unread;
import dev.treenode.samples.lineage.model.ExprVisitor;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.walk.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One step of the fold over an expression: its value, given those of its operands. */
final class ValueRules implements ExprVisitor<Value> {
  private final Operator operator;
  private final List<Value> input;
  private final Function<Plan, Columns> rows;
  private final Results<Expr, Value> results;

  ValueRules(
      Operator operator,
      List<Value> input,
      Function<Plan, Columns> rows,
      Results<Expr, Value> results) {
    this.operator = operator;
    this.input = input;
    this.rows = rows;
    this.results = results;
  }

  @Override
  public Value visitInputRef(InputRef ref) {
    return operator.columnAt(ref.index(), input);
  }

  @Override
  public Value visitOuterRef(OuterRef ref) {
    return operator.columnAt(ref.index(), rows.apply(ref.outer()).columns());
  }

  @Override
  public Value visitLiteral(Literal literal) {
    return Value.computed(Formula.of(literal.sql()), List.of());
  }

  @Override
  public Value visitCall(Call call) {
    boolean coalesces = call.name().equals("COALESCE");
    List<Value> operands = coalesces ? OuterKeys.supplying(results.all()) : results.all();
    if (operands.size() == 1 && call.operands().size() > 1) {
      return operands.get(0);
    }
    Formula formula = CallText.of(call, Value.formulas(operands));
    return call.name().equals("ROW")
        ? Value.row(formula, operands)
        : apply(call.name(), formula, Kind.TRANSFORMATION, operands, Sources.none());
  }

  @Override
  public Value visitCast(Cast cast) {
    Formula formula =
        formula(cast.operand()).between(cast.function() + "(", " AS " + cast.type() + ")");
    return Value.derived(formula, Kind.TRANSFORMATION, results.all(), List.of(), Sources.none());
  }

  @Override
  public Value visitFieldAccess(FieldAccess access) {
    return results.of(access.row()).field(access.index(), access.name());
  }

  @Override
  public Value visitOneOf(OneOf oneOf) {
    return Value.oneOf(results.all());
  }

  @Override
  public Value visitAggregate(Aggregate call) {
    List<Value> operands = values(call.operands());
    Formula formula = CallText.of(call, Value.formulas(operands), call.filter().map(this::formula));
    if (call.name().equals("GROUPING") || call.name().equals("GROUPING_ID")) {
      // The value tells the grouping set, whatever the columns hold.
      Sources keys = Value.sources(Kind.GROUP_BY, operands);
      return Value.derived(formula, Kind.TRANSFORMATION, List.of(), List.of(), keys);
    }
    Sources keys = Value.sources(Kind.FILTER, values(call.filter().stream().toList()));
    return apply(call.name(), formula, Kind.AGGREGATION, operands, keys);
  }

  @Override
  public Value visitOver(Over over) {
    List<Expr> keys = concat(over.partition(), over.order().stream().map(SortKey::expr).toList());
    return Value.derived(
        CallText.of(over, this::formula),
        Kind.TRANSFORMATION,
        List.of(results.of(over.call())),
        List.of(),
        Value.sources(Kind.WINDOW, values(keys)));
  }

  /** What picks the subquery's rows bears on this one value, and on no other column. */
  @Override
  public Value visitSubquery(Subquery subquery) {
    Columns row = rows.apply(subquery.query());
    List<Value> selected = subquery.reads() == Expr.Reads.EXISTENCE ? List.of() : row.columns();
    Formula list = selected.isEmpty() ? Formula.of("...") : Formula.list(Value.formulas(selected));
    Formula formula = list.between("(SELECT ", ")");
    if (subquery.reads() == Expr.Reads.VALUES) {
      Value value = selected.size() == 1 ? selected.get(0) : Value.row(list, selected);
      return Value.derived(formula, Kind.TRANSFORMATION, List.of(value), List.of(), row.keys());
    }
    Sources keys = Sources.merge(List.of(row.keys(), Value.sources(Kind.FILTER, selected)));
    return Value.derived(formula, Kind.TRANSFORMATION, List.of(), List.of(), keys);
  }

  @Override
  public Value visitUnread(Unread unread) {
    throw new IllegalStateException("A reader left an expression unread");
  }

  private static Value apply(
      String function, Formula formula, Kind step, List<Value> operands, Sources keys) {
    List<Value> candidates = new ArrayList<>();
    List<Value> others = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      boolean passed = passesOn(function, i, operands.size());
      Value operand = operands.get(i);
      (passed ? candidates : others)
          .add(tests(function, passed) ? Value.tested(operand, passed) : operand);
    }
    return Value.derived(formula, step, candidates, others, keys);
  }

  /** Tells whether an operand is conditional, in OpenLineage's sense. */
  private static boolean tests(String function, boolean passedOn) {
    return switch (function) {
      case "COALESCE", "IFNULL" -> true;
      case "CASE", "IF" -> !passedOn;
      default -> false;
    };
  }

  /** Tells whether the rows in a function's result may be those in one of its operands. */
  private static boolean passesOn(String function, int operand, int count) {
    return switch (function) {
      case "COALESCE", "IFNULL", "ARRAY" -> true;
      case "CASE" -> operand % 2 == 1 || operand == count - 1;
      case "IF" -> operand > 0;
      case "LAG", "LEAD" -> operand != 1;
      case "ITEM", "ELEMENT", "UNNEST", "ARRAY_AGG", "COLLECT" -> operand == 0;
      case "FIRST_VALUE", "LAST_VALUE", "SINGLE_VALUE", "FIRST", "LAST", "OF" -> operand == 0;
      default -> false;
    };
  }

  private List<Value> values(List<Expr> operands) {
    return operands.stream().map(results::of).toList();
  }

  private Formula formula(Expr operand) {
    return results.of(operand).summary().formula();
  }
}
