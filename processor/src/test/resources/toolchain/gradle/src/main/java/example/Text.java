package example;

public record Text(String text) implements Inline {}
