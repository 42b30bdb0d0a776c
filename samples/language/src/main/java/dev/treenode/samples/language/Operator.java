package dev.treenode.samples.language;

/** The binary operators. Division is always on reals, so no operator can fail. */
public enum Operator {
  EQUAL("==", 1),
  LESS("<", 1),
  PLUS("+", 2),
  MINUS("-", 2),
  TIMES("*", 3),
  DIVIDE("/", 3);

  final String symbol;
  final int precedence;

  Operator(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  boolean compares() {
    return this == EQUAL || this == LESS;
  }

  /** Returns the type that both operands are converted to. */
  Type operandType(Type left, Type right) {
    if (this == EQUAL && left == Type.BOOL) {
      return Type.BOOL;
    }
    return this == DIVIDE || left == Type.REAL || right == Type.REAL ? Type.REAL : Type.INT;
  }

  Value apply(Value left, Value right) {
    if (this != DIVIDE && left instanceof Value.Int a && right instanceof Value.Int b) {
      return switch (this) {
        case EQUAL -> new Value.Bool(a.value() == b.value());
        case LESS -> new Value.Bool(a.value() < b.value());
        case PLUS -> new Value.Int(a.value() + b.value());
        case MINUS -> new Value.Int(a.value() - b.value());
        default -> new Value.Int(a.value() * b.value());
      };
    }
    double a = left.asReal();
    double b = right.asReal();
    return switch (this) {
      case EQUAL -> new Value.Bool(a == b);
      case LESS -> new Value.Bool(a < b);
      case PLUS -> new Value.Real(a + b);
      case MINUS -> new Value.Real(a - b);
      case TIMES -> new Value.Real(a * b);
      case DIVIDE -> new Value.Real(a / b);
    };
  }
}
