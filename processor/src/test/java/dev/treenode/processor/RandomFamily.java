package dev.treenode.processor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The sources of one random family, with a {@code Check} that holds each record to the laws. */
final class RandomFamily {
  private static final List<String> TYPE_NAMES =
      List.of(
          "Add List Object String Override R C Class Function Shape Walker Meta A$B Ops Visitor Optional Entry Record Enum Objects Product TreeNode Generated"
              .split(" "));
  private static final List<String> COMPONENT_NAMES =
      List.of(
          "left self node i result java dev walker depth $ a x size kind type record var yield visitor größe newLeft component INSTANCE"
              .split(" "));
  private static final String ANNOTATION =
      "@dev.treenode.TreeNodeClass(adapters = Box.class, metadata = Span.class) ";
  private static final String STRING = "java.lang.String";

  /** Stands for the family's type argument: a variable in a declaration, String in a value. */
  private static final String ARGUMENT = "#";

  private final Random random;
  private final String packageName;
  private final boolean sealed;
  private final boolean plain;
  private final boolean generic;
  private final boolean nested;
  private final String visibility;
  private final List<String> typeNames;
  private final String root;
  private final Map<String, String> files = new TreeMap<>();
  private final StringBuilder members = new StringBuilder();

  /** The type of each record so far, of which the variable {@code n<index>} holds an instance. */
  private final List<String> records = new ArrayList<>();

  /** The indices of the records so far that are directly below each interface. */
  private final Map<String, List<Integer>> instances = new TreeMap<>();

  private final StringBuilder checks = new StringBuilder();

  /** A type, and a source of expressions of that type. */
  private record Slot(String type, Supplier<String> value) {}

  RandomFamily(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    packageName = "family" + seed;
    sealed = random.nextInt(4) > 0;
    plain = sealed && random.nextBoolean();
    generic = random.nextInt(3) == 0;
    nested = random.nextBoolean();
    visibility = random.nextBoolean() ? "public " : "";
    typeNames = shuffled(TYPE_NAMES);
    root = typeNames.remove(0);
  }

  String checkClass() {
    return packageName + ".Check";
  }

  Map<String, String> sources() {
    List<String> sorts = List.of(typeNames.remove(0), typeNames.remove(0));
    // A sealed family with the supertype may have a branch that any record can join.
    String branch = sealed && !plain && random.nextBoolean() ? sorts.get(1) : null;
    Map<String, List<String>> below = new TreeMap<>();
    List<String> belowRoot = new ArrayList<>(sorts.stream().map(this::qualified).toList());
    List<String> onSide = new ArrayList<>();
    for (int i = 0, count = 4 + random.nextInt(4); i < count; i++) {
      String name = typeNames.remove(0);
      int choice = i < 2 ? i : random.nextInt(3);
      String sort = choice == 2 ? null : sorts.get(choice);
      (sort == null ? belowRoot : below.computeIfAbsent(sort, key -> new ArrayList<>()))
          .add(qualified(name));
      boolean side = i == 0 || random.nextInt(3) == 0;
      addRecord(
          name,
          sort == null ? qualifiedRoot() : qualified(sort),
          sort != null && sort.equals(branch),
          side);
      if (side) {
        onSide.add(qualified(name));
      }
    }
    for (String sort : sorts) {
      boolean annotated = random.nextBoolean();
      String ops = annotated && !plain ? ops(sort) : null;
      String declaration = declareInterface(sort, generic(qualifiedRoot()), ops, below.get(sort));
      addMember(
          sort,
          annotated,
          (sort.equals(branch) ? "non-" + declaration.replaceAll(" permits .*", "") : declaration)
              + " {}");
    }
    addFile("Side", "sealed interface Side permits " + String.join(", ", onSide) + " {}");
    boolean rootIsAnnotated = sealed || random.nextBoolean();
    String treeNode = "dev.treenode.TreeNode<" + generic(qualifiedRoot()) + ">";
    addFile(
        root,
        (rootIsAnnotated ? ANNOTATION : "")
            + visibility
            + declareInterface(
                root,
                plain ? null : rootIsAnnotated ? generic(root + "Ops") : treeNode,
                null,
                belowRoot)
            + " {\n"
            + members
            + "}");
    addFile("Pair", "public record Pair<A, B>(A first, B second) {}");
    addFile("Span", "public record Span(int start) {}");
    addFile("Marker", "public interface Marker {}");
    addFile(
        "Cell",
        "public final class Cell<A> { final A content; Cell(A content) { this.content = content; } }");
    addFile(
        "Box",
        """
        public record Box<A>(java.lang.Object[] items) {
          @java.lang.SuppressWarnings("unchecked")
          static <A> java.util.List<A> unwrap(Box<A> box) { return (java.util.List<A>) java.util.Arrays.asList(box.items); }
          static <A> Box<A> wrap(java.util.List<A> parts) { return new Box<>(parts.toArray()); }
        }""");
    addFile(
        "Other",
        ANNOTATION
            + "record Other(Other next, %s back)%s {}"
                .formatted(
                    generic(qualifiedRoot()).replace(ARGUMENT, "?"),
                    random.nextBoolean() ? " implements OtherOps" : ""));
    addFile(
        "Check",
        "public class Check {\n@java.lang.SuppressWarnings({\"unchecked\", \"rawtypes\", \"cast\"})\npublic static void run() {\n"
            + checks.toString().replace(ARGUMENT, STRING)
            + "}}");
    return files;
  }

  private String declareInterface(String name, String parent, String ops, List<String> permitted) {
    return ((sealed ? "sealed interface " : "interface ")
            + generic(name)
            + (parent == null ? "" : " extends " + parent)
            + (ops == null ? "" : ", " + generic(ops))
            + (sealed && !nested ? " permits " + String.join(", ", permitted) : ""))
        .replace(ARGUMENT, "T");
  }

  private void addRecord(String name, String parent, boolean inBranch, boolean side) {
    // A record that fixes the argument makes the family's node type a wildcard.
    boolean passes = generic && random.nextInt(6) > 0;
    boolean annotated = !sealed || inBranch || random.nextBoolean();
    List<String> names = shuffled(COMPONENT_NAMES);
    List<String> components = new ArrayList<>();
    List<String> values = new ArrayList<>();
    for (int i = 0, count = random.nextInt(5); i < count; i++) {
      Slot slot =
          random.nextInt(8) == 0 ? new Slot("double", () -> "0.5") : slot(random.nextInt(3));
      boolean ignored = random.nextInt(10) == 0;
      components.add(
          ignored
              ? "@dev.treenode.NotChild " + slot.type() + " ignored" + i
              : slot.type() + " " + names.get(i));
      values.add(slot.value().get());
    }
    if (random.nextInt(4) == 0) {
      components.add("dev.treenode.Meta meta");
      values.add("dev.treenode.Meta.NONE");
    }
    if (random.nextInt(4) == 0) {
      components.add(
          random.nextBoolean()
              ? "Span metaLine"
              : "@dev.treenode.Metadata java.lang.Object metaLine");
      values.add("new Span(1)");
    }
    String variables = passes ? "<" + ARGUMENT + ">" : "";
    // Only a family that lists its nodes can know which of them implement an open interface.
    boolean marked = sealed && !inBranch && random.nextInt(3) == 0;
    String supertypes =
        generic(parent)
            + (annotated && !plain ? ", " + ops(name) + variables : "")
            + (side ? ", " + packageName + ".Side" : "")
            + (marked ? ", " + packageName + ".Marker" : "");
    String declaration = declareNode(name, variables, components, supertypes);
    addMember(
        name,
        annotated,
        declaration.replace(ARGUMENT, passes ? pick(List.of("T", "M", "N")) : STRING));
    String type = qualified(name) + variables;
    checks.append(
        "%1$s n%2$s = new %1$s(%3$s);\ndev.treenode.processor.Laws.hold(n%2$s);\n"
            .formatted(type, records.size(), String.join(", ", values)));
    instances.computeIfAbsent(generic(parent), key -> new ArrayList<>()).add(records.size());
    if (side) {
      instances
          .computeIfAbsent(packageName + ".Side", key -> new ArrayList<>())
          .add(records.size());
    }
    if (marked) {
      instances
          .computeIfAbsent(packageName + ".Marker", key -> new ArrayList<>())
          .add(records.size());
    }
    records.add(type);
  }

  /** Returns a record, a record with a factory that takes its components backwards, or a class. */
  private String declareNode(
      String name, String variables, List<String> components, String supertypes) {
    String header = String.join(", ", components);
    List<String> names =
        components.stream().map(each -> each.substring(each.lastIndexOf(' ') + 1)).toList();
    int form = random.nextInt(4);
    StringBuilder body = new StringBuilder();
    if (form == 0) {
      List<String> backwards = new ArrayList<>(components);
      Collections.reverse(backwards);
      body.append(
          "@dev.treenode.Rebuild static %1$s %2$s make(%3$s) { return new %2$s(%4$s); }"
              .formatted(
                  variables,
                  name + variables,
                  String.join(", ", backwards),
                  String.join(", ", names)));
    } else if (form == 1) {
      for (int i = 0; i < names.size(); i++) {
        String bare = components.get(i).replaceFirst("^@\\S+ ", "");
        body.append(
            "private final %1$s; public %2$s() { return this.%3$s; }\n"
                .formatted(bare, components.get(i), names.get(i)));
      }
      body.append("%s(%s) {".formatted(name, header));
      names.forEach(each -> body.append(" this.%1$s = %1$s;".formatted(each)));
      return "final class %s implements %s {\n%s} }".formatted(name + variables, supertypes, body);
    }
    return "record %s(%s) implements %s { %s }"
        .formatted(name + variables, header, supertypes, body);
  }

  private Slot slot(int nesting) {
    if (nesting == 0) {
      return plainSlot();
    }
    Slot inner = slot(nesting - 1);
    String type = inner.type();
    Supplier<String> value =
        () -> random.nextInt(8) == 0 ? "(" + type + ") null" : inner.value().get();
    String list = "java.util.Arrays.<%1$s>asList(%2$s, %3$s)";
    List<String> form =
        pick(
            List.of(
                List.of("java.util.List<%s>", list),
                List.of("java.util.List<? extends %s>", list),
                List.of("java.util.ArrayList<%s>", "new java.util.ArrayList<%1$s>(" + list + ")"),
                List.of("java.util.Optional<%s>", "java.util.Optional.<%1$s>ofNullable(%2$s)"),
                List.of(
                    "java.util.Map<java.lang.Integer, %s>",
                    "java.util.Collections.<java.lang.Integer, %1$s>singletonMap(1, %2$s)"),
                List.of(
                    "java.util.Map.Entry<%1$s, %1$s>",
                    "new java.util.AbstractMap.SimpleEntry<%1$s, %1$s>(%2$s, %3$s)"),
                List.of("java.util.Set<%s>", "java.util.Collections.<%1$s>singleton(%2$s)"),
                List.of("java.util.Collection<%s>", list),
                List.of(
                    "java.util.Map<%1$s, %1$s>",
                    "java.util.Collections.<%1$s, %1$s>singletonMap(%2$s, %3$s)"),
                List.of(
                    packageName + ".Box<%s>", "new Box<%1$s>(new java.lang.Object[] {%2$s, %3$s})"),
                List.of(packageName + ".Cell<%s>", "new Cell<%1$s>(%2$s)"),
                List.of("%s[]", "(%1$s[]) new %4$s[] {%2$s, %3$s}"),
                List.of(
                    packageName + ".Pair<java.lang.Long, %s>",
                    "new " + packageName + ".Pair<java.lang.Long, %1$s>(1L, %2$s)")));
    String erased = type.replaceAll("<.*>", "");
    return new Slot(
        form.get(0).formatted(type),
        () -> form.get(1).formatted(type, value.get(), value.get(), erased));
  }

  private Slot plainSlot() {
    int choice = random.nextInt(10);
    if (choice == 0) {
      return new Slot(generic ? ARGUMENT : STRING, () -> "\"text\"");
    } else if (choice == 1) {
      String back = records.isEmpty() ? "null" : "n" + random.nextInt(Math.min(3, records.size()));
      return new Slot(
          packageName + ".Other", () -> "new Other(new Other(null, " + back + "), null)");
    } else if (records.isEmpty()) {
      return new Slot(generic(qualifiedRoot()), () -> "null");
    }
    if (choice > 4) {
      String type = pick(List.copyOf(instances.keySet()));
      return new Slot(type, () -> "n" + pick(instances.get(type).stream().limit(2).toList()));
    }
    // Only the first two records are reused, which keeps the trees small.
    Supplier<Integer> earlier = () -> random.nextInt(Math.min(2, records.size()));
    int only = earlier.get();
    return choice == 2
        ? new Slot(records.get(only), () -> "n" + only)
        : new Slot(generic(qualifiedRoot()), () -> "n" + earlier.get());
  }

  private void addMember(String name, boolean annotated, String declaration) {
    String annotation = annotated ? ANNOTATION : "";
    if (nested) {
      members.append(annotation).append(declaration).append('\n');
    } else {
      addFile(name, annotation + (random.nextBoolean() ? "public " : "") + declaration);
    }
  }

  private void addFile(String name, String body) {
    files.put(packageName + "/" + name + ".java", "package " + packageName + ";\n" + body + "\n");
  }

  private String generic(String type) {
    return generic ? type + "<" + ARGUMENT + ">" : type;
  }

  private String qualifiedRoot() {
    return packageName + "." + root;
  }

  private String qualified(String member) {
    return (nested ? qualifiedRoot() : packageName) + "." + member;
  }

  private String ops(String member) {
    return (nested ? root : "") + member + "Ops";
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private List<String> shuffled(List<String> names) {
    List<String> copy = new ArrayList<>(names);
    Collections.shuffle(copy, random);
    return copy;
  }
}
