import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the families of nodes from templates. The build runs this file as a script, with the
 * directory of the templates and that of the output.
 *
 * <p>In a template, {@code ${name}} is a value of the family's, and a line that starts with {@code
 * #each}, {@code #leaves} or {@code #branches} is repeated for those node types. A line {@code
 * #include NAME} stands for another template, or for nothing if the name is empty.
 */
final class FamilyGenerator {
  private static final List<Integer> TYPE_COUNTS = List.of(9, 30, 100);
  private static final List<String> STYLES =
      List.of("Sealed", "Annotated", "Open", "Meta", "Visited");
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

  private FamilyGenerator(String style, int count) {
    this.style = style;
    this.root = style + count;
    this.types = IntStream.range(0, count).mapToObj(FamilyGenerator::type).toList();
  }

  public static void main(String[] args) throws IOException {
    Path templates = Path.of(args[0]);
    Path out =
        Files.createDirectories(Path.of(args[1], "dev/treenode/samples/benchmarks/families"));
    List<String> cases = new ArrayList<>();
    for (String style : STYLES) {
      for (int count : TYPE_COUNTS) {
        var family = new FamilyGenerator(style, count);
        write(out.resolve(family.root + ".java"), family.expand(templates, family.nodeTemplate()));
        write(out.resolve(family.root + "Model.java"), family.expand(templates, "Model"));
        cases.add(
            "case \"%s\" -> %sModel.create();"
                .formatted(family.root.toLowerCase(Locale.ROOT), family.root));
      }
    }
    var largest = new FamilyGenerator(STYLES.get(0), TYPE_COUNTS.get(TYPE_COUNTS.size() - 1));
    write(
        out.resolve("Families.java"),
        largest.expand(templates, "Families").replace("${cases}", String.join("\n      ", cases)));
  }

  /** Types past the first nine repeat the forms of all but the literal. */
  private static Type type(int kind) {
    if (kind < FIRST_TYPES.size()) {
      return FIRST_TYPES.get(kind);
    }
    Type form = FIRST_TYPES.get(1 + (kind - 1) % (FIRST_TYPES.size() - 1));
    return new Type(kind, form.name + kind, form.data, form.slots);
  }

  private String nodeTemplate() {
    return style.equals("Visited") ? "VisitedNodes" : "TreenodeNodes";
  }

  private String expand(Path templates, String template) throws IOException {
    if (template.isEmpty()) {
      return "";
    }
    var text = new StringBuilder();
    for (String line : Files.readAllLines(templates.resolve(template + ".template"))) {
      String[] words = line.split(" ", 2);
      switch (words[0]) {
        case "#include" -> text.append(expand(templates, fill(words[1], familyValues())));
        case "#each", "#leaves", "#branches" ->
            types.stream()
                .filter(
                    type ->
                        words[0].equals("#each")
                            || words[0].equals(type.arity() == 0 ? "#leaves" : "#branches"))
                .forEach(type -> text.append(fill(words[1], typeValues(type))).append('\n'));
        default -> text.append(line).append('\n');
      }
    }
    return fill(text.toString(), familyValues());
  }

  private Map<String, String> familyValues() {
    boolean open = style.equals("Open");
    boolean visited = style.equals("Visited");
    return Map.of(
        "Root", root,
        "count", String.valueOf(types.size()),
        "declaration",
            open
                ? "public interface %s extends TreeNode<%1$s>".formatted(root)
                : "@TreeNodeClass\npublic sealed interface %s extends %1$sOps".formatted(root),
        "Base",
            visited ? "VisitedModel<%s>".formatted(root) : "TreenodeModel<%s, Lit>".formatted(root),
        "Rules", visited ? "VisitedRules" : "TreenodeRules",
        "Visitors", open ? "" : "GeneratedVisitors",
        "Copies", isAnnotated() ? "CopyMethods" : "",
        "Visitor", visited ? root + ".Visitor" : root + "Visitor",
        "sameMeta", hasMeta() ? ", n.meta()" : "");
  }

  private Map<String, String> typeValues(Type type) {
    boolean variadic = type.arity() == VARIADIC;
    return Map.ofEntries(
        Map.entry("Type", type.name),
        Map.entry("kind", String.valueOf(type.kind)),
        Map.entry("arity", String.valueOf(type.arity())),
        Map.entry("annotation", isAnnotated() ? "@TreeNodeClass " : ""),
        Map.entry("supertypes", root + (isAnnotated() ? ", " + root + type.name + "Ops" : "")),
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

  private boolean isAnnotated() {
    return style.equals("Annotated") || style.equals("Open");
  }

  private boolean hasMeta() {
    return style.equals("Meta");
  }

  private static String fill(String text, Map<String, String> values) {
    return Pattern.compile("\\$\\{(\\w+)}")
        .matcher(text)
        .replaceAll(
            match -> Matcher.quoteReplacement(values.getOrDefault(match.group(1), match.group())));
  }

  /** Leaves a file alone if it is up to date, so that it is not compiled again. */
  private static void write(Path file, String text) throws IOException {
    if (!Files.exists(file) || !Files.readString(file).equals(text)) {
      Files.writeString(file, text);
    }
  }
}
