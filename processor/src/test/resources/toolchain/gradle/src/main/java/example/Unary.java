package example;

public sealed interface Unary extends Operator {
  record Not(Expr operand) implements Unary {}

  // More records
}
