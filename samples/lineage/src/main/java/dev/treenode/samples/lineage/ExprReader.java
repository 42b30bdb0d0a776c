package dev.treenode.samples.lineage;

import dev.treenode.samples.lineage.Expr.Call;
import dev.treenode.samples.lineage.Expr.InputRef;
import dev.treenode.samples.lineage.Expr.Unread;
import java.util.List;

/** Reads Flink's expressions and aggregate calls. */
final class ExprReader {
  private ExprReader() {}

  /** The rule reads one level, and the library's descent reaches the operands it leaves unread. */
  static Expr expression(Json json) {
    return new Unread(json).transformDown(Unread.class, unread -> oneLevel(unread.json()));
  }

  static Expr inputRef(Json index) {
    return new InputRef(index.integer());
  }

  /** A {@code FILTER} clause only picks rows, so {@code filterArg} is no operand. */
  static Expr aggregateCall(Json call) {
    return new Call(call.get("argList").map(ExprReader::inputRef));
  }

  private static Expr oneLevel(Json json) {
    String kind = json.get("kind").text();
    return switch (kind) {
      case "INPUT_REF", "PATTERN_INPUT_REF" -> inputRef(json.get("inputIndex"));
      case "LITERAL" -> Expr.CONSTANT;
      case "CALL" ->
          new Call(json.elementsIfAny("operands").stream().<Expr>map(Unread::new).toList());
      case "FIELD_ACCESS" -> fieldAccess(json.get("expr"), json.get("name").text());
      default -> throw json.error("unknown expression kind " + kind);
    };
  }

  /** A correlation variable stands for the input row, under the names of the variable's type. */
  private static Expr fieldAccess(Json row, String field) {
    if (!row.get("kind").text().equals("CORREL_VARIABLE")) {
      return new Call(List.of(new Unread(row)));
    }
    int index = Names.ofRowType(row.get("type")).indexOf(field);
    if (index < 0) {
      throw row.error("the correlated row has no column " + field);
    }
    return new InputRef(index);
  }
}
