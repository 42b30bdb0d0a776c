package example;

public record Lit(int value) implements Expr {}
