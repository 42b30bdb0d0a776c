package example;

public sealed interface Inline extends Part permits Text {}
