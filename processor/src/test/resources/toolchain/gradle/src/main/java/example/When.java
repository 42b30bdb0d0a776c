package example;

import java.util.List;

public record When(List<Guard> guards) {}
