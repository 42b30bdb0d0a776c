package example;

public record Add(Expr left, Expr right) implements Binary {}
