package dev.treenode.tutorial;

import java.util.List;

/** Writes the intermediate language as Scheme. */
final class Emit implements CoreFolder<String> {
  @Override
  public String foldLit(Core.Lit lit) {
    return Integer.toString(lit.value());
  }

  @Override
  public String foldVar(Core.Var use) {
    return use.name();
  }

  @Override
  public String foldBinary(Core.Binary binary, String left, String right) {
    return switch (binary.op()) {
      case PLUS -> "(+ %s %s)".formatted(left, right);
      case MINUS -> "(- %s %s)".formatted(left, right);
      case QUOTIENT -> "(quotient %s %s)".formatted(left, right);
    };
  }

  @Override
  public String foldLet(Core.Let let, String value, String body) {
    return "(let ((%s %s)) %s)".formatted(let.name(), value, body);
  }

  @Override
  public String foldBlock(Core.Block block, List<String> statements, String result) {
    return "(begin %s %s)".formatted(String.join(" ", statements), result);
  }

  @Override
  public String foldPrint(Core.Print print, String value) {
    return "(display %s)".formatted(value);
  }
}
