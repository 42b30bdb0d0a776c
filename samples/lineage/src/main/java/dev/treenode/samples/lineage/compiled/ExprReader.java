package dev.treenode.samples.lineage.compiled;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Aggregate;
import dev.treenode.samples.lineage.model.Expr.Call;
import dev.treenode.samples.lineage.model.Expr.FieldAccess;
import dev.treenode.samples.lineage.model.Expr.InputRef;
import dev.treenode.samples.lineage.model.Expr.Literal;
import dev.treenode.samples.lineage.model.Expr.SortKey;
import dev.treenode.samples.lineage.model.Expr.Syntax;
import dev.treenode.samples.lineage.model.Expr.Unread;
import dev.treenode.samples.lineage.model.Exprs;
import dev.treenode.samples.lineage.model.Key;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Reads Flink's expressions and aggregate calls. */
final class ExprReader {
  private record Typed(Expr expr, Type type) {}

  private ExprReader() {}

  static Expr expression(Json json) {
    return Exprs.read(unread(json));
  }

  /** Reads a condition that the node may lack. */
  static List<Key> condition(Kind kind, Json node, String key) {
    return Key.all(kind, node.find(key).map(ExprReader::expression).stream().toList());
  }

  static Expr inputRef(Json index) {
    return new InputRef(index.integer());
  }

  static List<Expr> inputRefs(Json indexes) {
    return indexes.map(ExprReader::inputRef);
  }

  static List<SortKey> order(Json spec) {
    return spec.get("fields")
        .map(key -> new SortKey(inputRef(key.get("index")), !key.get("isAscending").bool()));
  }

  static List<Expr> orderColumns(Json spec) {
    return order(spec).stream().map(SortKey::expr).toList();
  }

  static Expr aggregateCall(Json call) {
    return new Aggregate(
        Names.ofFunction(call),
        call.get("distinct").bool(),
        inputRefs(call.get("argList")),
        call.find("filterArg").filter(index -> index.integer() >= 0).map(ExprReader::inputRef));
  }

  /** Returns the columns that a table function adds. */
  static List<Expr> tableFunction(Json call) {
    List<String> names = new JsonType(call.get("type")).fieldNames();
    List<Json> operands = call.elementsIfAny("operands");
    String function = Names.ofFunction(call);
    if (function.startsWith("UNNEST_ROWS") && operands.size() == 1) {
      Typed collection = typed(operands.get(0));
      return Exprs.unnest(
          Exprs.read(collection.expr()), collection.type(), Math.max(1, names.size()));
    }
    if (function.equals("REPLICATE_ROWS")) {
      // EXCEPT ALL and INTERSECT ALL repeat the other operands as often as the first one says.
      return operands.stream().skip(1).map(ExprReader::expression).toList();
    }
    return names.isEmpty() ? List.of(expression(call)) : Exprs.results(expression(call), names);
  }

  private static Expr unread(Json json) {
    return new Unread(() -> oneLevel(json));
  }

  private static Expr oneLevel(Json json) {
    String kind = json.get("kind").text();
    return switch (kind) {
      case "INPUT_REF" -> inputRef(json.get("inputIndex"));
      case "PATTERN_INPUT_REF" ->
          Exprs.patternRef(json.get("alpha").text(), json.get("inputIndex").integer());
      case "LITERAL" -> new Literal(LiteralReader.sql(json));
      case "CALL" -> call(json);
      case "FIELD_ACCESS" -> typed(json).expr();
      default -> throw json.error("unknown expression kind " + kind);
    };
  }

  private static Expr call(Json json) {
    String name = Names.ofFunction(json);
    List<Json> operands = json.elementsIfAny("operands");
    if (Exprs.isCast(name) && operands.size() == 1) {
      Typed operand = typed(operands.get(0));
      return Exprs.cast(name, operand.expr(), operand.type(), new JsonType(json.get("type")));
    }
    List<Expr> unread = operands.stream().map(ExprReader::unread).toList();
    return name.equals("SEARCH")
        ? new Call("IN", Syntax.INFIX, unread)
        : Exprs.call(name, json.find("syntax").map(Json::text).orElse("FUNCTION"), unread);
  }

  /**
   * A field access states no type or position, so both come from the row that a chain starts at.
   */
  private static Typed typed(Json json) {
    Deque<String> names = new ArrayDeque<>();
    Json root = json;
    while (root.get("kind").text().equals("FIELD_ACCESS")) {
      names.push(root.get("name").text());
      root = root.get("expr");
    }
    // A correlation variable stands for the input row.
    boolean correlated = root.get("kind").text().equals("CORREL_VARIABLE");
    Typed typed = new Typed(unread(root), new JsonType(root.get("type")));
    for (String name : names) {
      int index = typed.type().fieldNames().indexOf(name);
      if (index < 0) {
        throw json.error(
            (correlated ? "the correlated row has no column " : "a row has no field ") + name);
      }
      Expr field = correlated ? new InputRef(index) : new FieldAccess(typed.expr(), index, name);
      typed = new Typed(field, typed.type().fields().get(index).type());
      correlated = false;
    }
    return typed;
  }
}
