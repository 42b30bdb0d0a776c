import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A family for random trees: nine types in one sort, or more that repeat their forms. */
final class RandomFamily implements Family {
  private static final int VARIADIC = -1;

  /** A node type: its data component, if it has one, and its child components. */
  private record Type(int kind, String name, String data, List<String> slots) {
    Type(int kind, String name, String data, String... slots) {
      this(kind, name, data, List.of(slots));
    }

    int arity() {
      return slots.equals(List.of("args")) ? VARIADIC : slots.size();
    }
  }

  private static final List<Type> FIRST_TYPES =
      List.of(
          new Type(0, "Lit", "int value"),
          new Type(1, "Var", "String name"),
          new Type(2, "Neg", "", "child"),
          new Type(3, "Not", "", "child"),
          new Type(4, "Add", "", "left", "right"),
          new Type(5, "Mul", "", "left", "right"),
          new Type(6, "Less", "", "left", "right"),
          new Type(7, "If", "", "first", "second", "third"),
          new Type(8, "Call", "String name", "args"));

  private final String style;
  private final String root;
  private final List<Type> types;

  RandomFamily(String style, int count) {
    this.style = style;
    this.root = style + count;
    this.types = IntStream.range(0, count).mapToObj(RandomFamily::type).toList();
  }

  /** Types past the first nine repeat the forms of all but the literal. */
  private static Type type(int kind) {
    if (kind < FIRST_TYPES.size()) {
      return FIRST_TYPES.get(kind);
    }
    Type form = FIRST_TYPES.get(1 + (kind - 1) % (FIRST_TYPES.size() - 1));
    return new Type(kind, form.name + kind, form.data, form.slots);
  }

  @Override
  public String root() {
    return root;
  }

  @Override
  public List<Map<String, String>> repetitions(String word) {
    return types.stream()
        .filter(
            type ->
                word.equals("#each") || word.equals(type.arity() == 0 ? "#leaves" : "#branches"))
        .map(this::typeValues)
        .toList();
  }

  @Override
  public Map<String, String> values() {
    boolean open = isOpen();
    boolean visited = style.equals("Visited");
    return Map.of(
        "Root", root,
        "Nodes", visited ? "VisitedNodes" : "TreenodeNodes",
        "count", String.valueOf(types.size()),
        "declaration",
            open
                ? "public interface %s extends TreeNode<%1$s>".formatted(root)
                : "@TreeNodeClass\npublic sealed interface %s extends %1$sOps".formatted(root),
        "Base",
            visited ? "VisitedModel<%s>".formatted(root) : "TreenodeModel<%s, Lit>".formatted(root),
        "Rules", visited ? "VisitedRules" : "TreenodeRules",
        "Visitors", open ? "" : "GeneratedVisitors",
        "Copies", isOpen() ? "CopyMethods" : "",
        "Visitor", visited ? root + ".Visitor" : root + "Visitor",
        "sameMeta", hasMeta() ? ", n.meta()" : "");
  }

  private Map<String, String> typeValues(Type type) {
    boolean variadic = type.arity() == VARIADIC;
    return Map.ofEntries(
        Map.entry("Type", type.name),
        Map.entry("kind", String.valueOf(type.kind)),
        Map.entry("arity", String.valueOf(type.arity())),
        Map.entry("annotation", isOpen() ? "@TreeNodeClass " : ""),
        Map.entry("supertypes", root + (isOpen() ? ", " + root + type.name + "Ops" : "")),
        Map.entry(
            "components",
            arguments(
                type,
                type.data,
                slot -> (variadic ? "List<" + root + "> " : root + " ") + slot,
                "Meta meta")),
        Map.entry(
            "made",
            arguments(
                type,
                type.kind == 0 ? "value" : "Blueprint.name(value)",
                slot ->
                    variadic
                        ? "List.copyOf(children)"
                        : "children.get(" + type.slots.indexOf(slot) + ")",
                "nextMeta()")),
        Map.entry(
            "value",
            type.data.isEmpty() ? "0" : type.kind == 0 ? "n.value()" : "Blueprint.value(n.name())"),
        Map.entry(
            "children", variadic ? "n.args()" : "List.of(" + slots(type, "n.%s()", ", ") + ")"),
        Map.entry("descend", descent(type, "this")),
        Map.entry("collect", type.kind == 0 ? "found.add(n);" : descent(type, "this")),
        Map.entry("descendWithSum", descent(type, "this, sum")),
        Map.entry(
            "rewrite",
            slots(
                type, "var %s = " + (variadic ? "all(n.%1$s());" : "n.%1$s().accept(this);"), " ")),
        Map.entry("unchanged", slots(type, "%s == n.%1$s()", " && ")),
        Map.entry("rebuilt", arguments(type, "n.name()", slot -> slot, "")));
  }

  /** Returns the statements that pass a visitor to each child, or that add a literal to the sum. */
  private static String descent(Type type, String arguments) {
    if (type.kind == 0) {
      return "sum.add(n.value());";
    } else if (type.arity() == VARIADIC) {
      return "var args = n.args(); for (int i = 0; i < args.size(); i++) args.get(i).accept("
          + arguments
          + ");";
    }
    return slots(type, "n.%s().accept(" + arguments + ");", " ");
  }

  private String arguments(Type type, String data, Function<String, String> slot, String meta) {
    List<String> arguments = new ArrayList<>(type.slots.stream().map(slot).toList());
    if (!type.data.isEmpty()) {
      arguments.add(0, data);
    }
    if (hasMeta()) {
      arguments.add(meta);
    }
    return String.join(", ", arguments);
  }

  private static String slots(Type type, String format, String separator) {
    return type.slots.stream().map(format::formatted).collect(Collectors.joining(separator));
  }

  private boolean isOpen() {
    return style.equals("Open");
  }

  private boolean hasMeta() {
    return style.equals("Meta");
  }
}
