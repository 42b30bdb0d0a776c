package example;

import java.util.List;

public record Match(List<When> whens, List<Part> message) implements Expr {}
