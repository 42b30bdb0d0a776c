package example;

public sealed interface Operator extends Expr permits Binary, Unary {}
