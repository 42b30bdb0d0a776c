import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A real language's records, declared in one style. */
record RealFamily(Style style, Grammar grammar) implements Family {
  /** A way to declare the root, and to get from a {@code tree} to treenode's operations. */
  enum Style {
    SEALED("Sealed", "@TreeNodeClass public sealed interface %1$s extends %1$sOps", "tree"),
    PLAIN("Plain", "@TreeNodeClass public sealed interface %s", "%sTrees.of(tree)"),
    VISITED("Visited", "public sealed interface %s", "");

    private final String prefix;
    private final String declaration;
    private final String view;

    Style(String prefix, String declaration, String view) {
      this.prefix = prefix;
      this.declaration = declaration;
      this.view = view;
    }
  }

  @Override
  public String root() {
    return style.prefix + grammar.name;
  }

  @Override
  public Map<String, String> values() {
    boolean visited = style == Style.VISITED;
    return Map.of(
        "Root",
        root(),
        "declaration",
        style.declaration.formatted(root()),
        "view",
        style.view.formatted(root()),
        "Nodes",
        visited ? "RealVisitedNodes" : "RealTreenodeNodes",
        "Operations",
        visited ? "RealVisitedOperations" : "RealTreenodeOperations",
        "measure",
        grammar.measure);
  }

  @Override
  public List<Map<String, String>> repetitions(String word) {
    return switch (word) {
      case "#records" -> types(type -> true);
      case "#each" -> types(type -> !type.isHelper());
      case "#helpers" -> types(Grammar.Type::isHelper);
      case "#leaves" -> types(type -> slots(type).isEmpty());
      case "#branches" -> types(type -> !type.isHelper() && !slots(type).isEmpty());
      case "#sorts" ->
          grammar.parentsOfSorts.entrySet().stream()
              .map(sort -> Map.of("Sort", sort.getKey(), "Parent", sort.getValue()))
              .toList();
      case "#timed" -> rules(role -> role.equals("expression") || role.equals("statement"));
      case "#expression", "#other", "#batch" -> rules(word.substring(1)::equals);
      default -> throw new IllegalArgumentException("No lines start with " + word);
    };
  }

  private List<Map<String, String>> rules(Predicate<String> role) {
    return grammar.rules.stream()
        .filter(rule -> role.test(rule.role()))
        .map(rule -> Map.of("role", rule.role(), "Type", rule.type(), "rule", rule.code()))
        .toList();
  }

  private List<Map<String, String>> types(Predicate<Grammar.Type> test) {
    return grammar.types.values().stream().filter(test).map(this::typeValues).toList();
  }

  private Map<String, String> typeValues(Grammar.Type type) {
    List<Grammar.Component> all = type.components();
    return Map.of(
        "Type", type.name(),
        "Sort", type.sort(),
        "components", join(all, c -> c.type() + " " + c.name(), ", "),
        "made", join(all, RealFamily::made, ", "),
        "parts", join(all, RealFamily::part, ", "),
        "scan", join(slots(type), this::scan, " "),
        "rewrite", join(slots(type), c -> "var " + c.name() + " = " + rewrite(c) + ";", " "),
        "unchanged", join(slots(type), c -> c.name() + " == " + read(c), " && "),
        "rebuilt", join(all, this::rebuilt, ", "));
  }

  private static String made(Grammar.Component component) {
    String part = "parts[" + component.position() + "]";
    return switch (component.holder()) {
      case PLAIN, NULLABLE -> "(%s) %s".formatted(component.element(), part);
      case OPTIONAL -> "Optional.ofNullable((%s) %s)".formatted(component.element(), part);
      case LIST -> "list(%s)".formatted(part);
    };
  }

  private static String part(Grammar.Component component) {
    return read(component) + (component.holder() == Grammar.Holder.OPTIONAL ? ".orElse(null)" : "");
  }

  /** Each slot calls accept itself, so that the JIT compiler has a profile for that slot. */
  private String scan(Grammar.Component slot) {
    String visit = grammar.holdsHelpers(slot) ? "scan(%s);" : "%s.accept(this);";
    String value = read(slot);
    return switch (slot.holder()) {
      case PLAIN -> visit.formatted(value);
      case NULLABLE -> "if (%s != null) %s".formatted(value, visit.formatted(value));
      case OPTIONAL -> "if (%s.isPresent()) %s".formatted(value, visit.formatted(value + ".get()"));
      case LIST ->
          "for (int i = 0; i < %s.size(); i++) %s"
              .formatted(value, visit.formatted(value + ".get(i)"));
    };
  }

  private String rewrite(Grammar.Component slot) {
    boolean helper = grammar.holdsHelpers(slot);
    String value = read(slot);
    String one = (helper ? "rewrite(%s)" : "%s.accept(this)").formatted(value);
    return switch (slot.holder()) {
      case PLAIN -> one;
      case NULLABLE -> "%s == null ? null : %s".formatted(value, one);
      case OPTIONAL -> "optional(%s)".formatted(value);
      case LIST -> "all%s(%s)".formatted(helper ? slot.element() : "", value);
    };
  }

  /** A child is cast to its sort only when its parent is rebuilt. */
  private String rebuilt(Grammar.Component component) {
    if (!grammar.holdsNodes(component)) {
      return read(component);
    }
    if (grammar.holdsHelpers(component)) {
      return component.name();
    }
    return switch (component.holder()) {
      case PLAIN, NULLABLE -> "(%s) %s".formatted(component.element(), component.name());
      case OPTIONAL, LIST -> component.name();
    };
  }

  private List<Grammar.Component> slots(Grammar.Type type) {
    return type.components().stream().filter(grammar::holdsNodes).toList();
  }

  private static String read(Grammar.Component component) {
    return "n." + component.name() + "()";
  }

  private static String join(
      List<Grammar.Component> components,
      Function<Grammar.Component, String> text,
      String between) {
    return components.stream().map(text).collect(Collectors.joining(between));
  }
}
