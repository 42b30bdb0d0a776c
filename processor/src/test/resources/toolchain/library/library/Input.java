package library;

public record Input(String alias, Plan plan) {}
