package example;

public sealed interface Part permits Inline {}
