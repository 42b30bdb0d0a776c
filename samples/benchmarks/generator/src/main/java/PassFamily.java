import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The whole passes over the Java grammar: linters, a count of the nodes, and a lowering. */
record PassFamily(Grammar grammar) implements Family {
  private static final int HOOKS = 50;

  @Override
  public String root() {
    return "JavaPasses";
  }

  @Override
  public Map<String, String> values() {
    String expression =
        grammar.rules.stream()
            .filter(rule -> rule.role().equals("expression"))
            .findFirst()
            .orElseThrow()
            .type();
    return Map.of("Expression", expression, "measure", grammar.measure);
  }

  @Override
  public List<Map<String, String>> repetitions(String word) {
    List<Grammar.Type> nodes =
        grammar.types.values().stream().filter(type -> !type.isHelper()).toList();
    List<Grammar.Type> types =
        switch (word) {
          case "#each" -> nodes;
          case "#helpers" ->
              grammar.types.values().stream().filter(Grammar.Type::isHelper).toList();
          case "#hooks" -> spread(nodes);
          default -> throw new IllegalArgumentException("No lines start with " + word);
        };
    return types.stream().map(this::typeValues).toList();
  }

  /** Takes the hooks' types evenly from the whole grammar. */
  private static List<Grammar.Type> spread(List<Grammar.Type> nodes) {
    List<Grammar.Type> types = new ArrayList<>();
    for (int i = 0; i < HOOKS; i++) {
      types.add(nodes.get(i * nodes.size() / HOOKS));
    }
    return types;
  }

  private Map<String, String> typeValues(Grammar.Type type) {
    String read = type.isHelper() ? "results.%s()" : "%s";
    return Map.of(
        "Type", type.name(),
        "weight", Integer.toString(type.name().length()),
        "parameters", slots(type, slot -> ", " + folded(slot) + " " + slot.name()),
        "results", slots(type, slot -> " + " + result(slot, read.formatted(slot.name()))),
        "sizes", slots(type, slot -> " + " + size(slot)),
        "lowered", type.components().stream().map(this::lowered).collect(Collectors.joining(", ")));
  }

  private String slots(Grammar.Type type, Function<Grammar.Component, String> text) {
    return type.components().stream()
        .filter(grammar::holdsNodes)
        .map(text)
        .collect(Collectors.joining());
  }

  private String folded(Grammar.Component slot) {
    String one = grammar.holdsHelpers(slot) ? slot.element() + "Results<Integer>" : "Integer";
    return switch (slot.holder()) {
      case PLAIN, NULLABLE -> one;
      case OPTIONAL -> "Optional<" + one + ">";
      case LIST -> "List<" + one + ">";
    };
  }

  private String result(Grammar.Component slot, String value) {
    String helper = grammar.holdsHelpers(slot) ? slot.element() : "";
    return switch (slot.holder()) {
      case PLAIN -> helper.isEmpty() ? value : "size(" + value + ")";
      case NULLABLE -> "(%1$s == null ? 0 : %1$s)".formatted(value);
      case OPTIONAL -> value + ".orElse(0)";
      case LIST -> "all%s(%s)".formatted(helper, value);
    };
  }

  private String size(Grammar.Component slot) {
    String value = "n." + slot.name() + "()";
    String helper = grammar.holdsHelpers(slot) ? slot.element() : "";
    return switch (slot.holder()) {
      case PLAIN -> (helper.isEmpty() ? "%s.accept(this)" : "size(%s)").formatted(value);
      case NULLABLE -> "(%1$s == null ? 0 : %1$s.accept(this))".formatted(value);
      case OPTIONAL -> "(%1$s.isEmpty() ? 0 : %1$s.get().accept(this))".formatted(value);
      case LIST -> "all%s(%s)".formatted(helper, value);
    };
  }

  private String lowered(Grammar.Component component) {
    String value = "n." + component.name() + "()";
    if (!grammar.holdsNodes(component)) {
      return value;
    }
    String helper = grammar.holdsHelpers(component) ? component.element() : "";
    String cast = "(PlainJava." + component.element() + ") ";
    return switch (component.holder()) {
      case PLAIN -> helper.isEmpty() ? cast + value + ".accept(this)" : "lower(" + value + ")";
      case NULLABLE -> "%1$s == null ? null : %2$s%1$s.accept(this)".formatted(value, cast);
      case OPTIONAL ->
          "%1$s.isEmpty() ? Optional.empty() : Optional.of(%2$s%1$s.get().accept(this))"
              .formatted(value, cast);
      case LIST -> "all%s(%s)".formatted(helper, value);
    };
  }
}
