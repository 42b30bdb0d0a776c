package example;

public record Guard(String text) {}
