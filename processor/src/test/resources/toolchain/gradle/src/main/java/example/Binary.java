package example;

public sealed interface Binary extends Operator permits Add {}
