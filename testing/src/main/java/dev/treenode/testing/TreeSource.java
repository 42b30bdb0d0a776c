package dev.treenode.testing;

import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import dev.treenode.grammar.ValueShape.Kind;
import java.lang.reflect.RecordComponent;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a tree as Java source, to paste into a test. */
public final class TreeSource {
  /** A node with a longer expression gets a variable, which also keeps javac's recursion short. */
  private static final int MAX_INLINE = 70;

  private final Literals literals = new Literals();
  private final StringBuilder statements = new StringBuilder();
  private final Map<Item, String> expressions = new HashMap<>();
  private final Class<?> rootType;
  private int variables;

  private TreeSource(Class<?> rootType) {
    this.rootType = rootType;
  }

  /**
   * Returns imports, a blank line, and statements that build a tree in the variable {@code tree}. A
   * value that cannot be written, such as an opaque leaf, is a {@code null} with a comment.
   */
  public static String of(TreeView<?> tree) {
    Form form = new Forms(Settings.of(TreeFamily.containing(tree))).root();
    Item root = new ItemReader().read(form, tree.rootAs(Object.class));
    TreeSource source = new TreeSource(form.type.raw());
    List<Item> items = root.postOrder();
    Map<Item, Integer> uses = new HashMap<>();
    items.forEach(item -> Stream.of(item.parts).forEach(part -> uses.merge(part, 1, Integer::sum)));
    for (Item item : items) {
      String text = source.write(item);
      boolean isNamed = item.form.kind == Kind.NODE || item.form.kind == Kind.HELPER;
      if (isNamed
          && item != root
          && (text.length() > MAX_INLINE || uses.getOrDefault(item, 0) > 1)) {
        text = source.declare(item.form.type.raw(), text);
      }
      source.expressions.put(item, text);
    }
    String type = source.literals.name(source.rootType);
    return source.literals.imports()
        + "\n"
        + source.statements
        + (type + " tree = " + source.expressions.get(root) + ";\n");
  }

  private String declare(Class<?> named, String value) {
    String simple = named.getSimpleName();
    String name =
        Character.toLowerCase(simple.charAt(0))
            + simple.substring(1)
            + (simple.matches(".*\\d") ? "_" : "")
            + ++variables;
    statements.append("var ").append(name).append(" = ").append(value).append(";\n");
    return name;
  }

  private String write(Item item) {
    Form form = item.form;
    if (item.value == null) {
      return literals.nullOf(form.type);
    } else if (form.isWhole()) {
      return literals.of(item.value).orElseGet(() -> literals.missing(form.type, item.value));
    }
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < item.parts.length; i++) {
      parts.add(argument(form.part(i).form(), item.parts[i]));
    }
    Class<?> type = form.type.raw();
    String all = String.join(", ", parts);
    boolean hasNull = Stream.of(item.parts).anyMatch(part -> part.value == null);
    if (form.isNullable()) {
      return all;
    } else if (type.isArray()) {
      return "new " + literals.name(type) + " {" + all + "}";
    }
    return switch (form.kind) {
      case OPTIONAL -> literals.call(Optional.class, parts.isEmpty() ? "empty" : "of", all);
      case ENTRY ->
          hasNull
              ? "new " + literals.name(AbstractMap.SimpleEntry.class) + "<>(" + all + ")"
              : literals.call(Map.class, "entry", all);
      case LIST, SET -> collection(item, all, hasNull);
      case MAP -> map(item);
      default -> userCall(item, parts);
    };
  }

  private String argument(Form declared, Item part) {
    String text = Objects.requireNonNull(expressions.get(part));
    Class<?> type = declared.type.raw();
    if (part.value != null && part.form.isWhole() && literals.of(part.value).isEmpty()) {
      // The value's own class may be hidden.
      return literals.missing(declared.type, part.value);
    }
    // A factory may be declared to return the root type.
    boolean mayBeWider = part.form.kind == Kind.NODE && !hasPlainConstructor(part.form);
    return mayBeWider && !part.form.isWhole() && type != rootType
        ? "(" + literals.name(type) + ") " + text
        : text;
  }

  /** A generic class is written raw, which compiles whatever its type arguments were. */
  private String userCall(Item item, List<String> parts) {
    Form form = item.form;
    Class<?> type = form.type.raw();
    // A part may be cast, and (Integer) -1 would be read as a subtraction.
    List<String> safe =
        parts.stream().map(each -> each.startsWith("-") ? "(" + each + ")" : each).toList();
    if (hasPlainConstructor(form)) {
      boolean isOverloaded =
          Stream.of(type.getDeclaredConstructors())
                  .filter(each -> each.getParameterCount() == parts.size())
                  .count()
              > 1;
      for (int i = 0; isOverloaded && i < parts.size(); i++) {
        Class<?> declared = type.getRecordComponents()[i].getType();
        boolean isExact =
            declared.isArray() || declared == List.class || declared == Optional.class;
        if (!declared.isPrimitive() && !isExact) {
          parts.set(i, "(" + literals.name(declared) + ") " + safe.get(i));
        }
      }
      return "new " + literals.name(type) + "(" + String.join(", ", parts) + ")";
    }
    return Optional.ofNullable(form.shape)
        .flatMap(shape -> shape.source(safe))
        .orElseGet(() -> literals.missing(form.type, Objects.requireNonNull(item.value)));
  }

  /** A record's own constructor is preferred to its factory, which might simplify the tree. */
  private static boolean hasPlainConstructor(Form form) {
    Class<?> type = form.type.raw();
    return type.isRecord()
        && type.getCanonicalName() != null
        && Stream.of(type.getRecordComponents())
            .map(RecordComponent::getName)
            .toList()
            .equals(form.parts().stream().map(Form.Part::name).toList());
  }

  private String collection(Item item, String all, boolean hasNull) {
    Class<?> type = item.form.type.raw();
    int size = item.parts.length;
    // List.of would take a lone array for its elements.
    String list =
        size == 1 && (hasNull || item.parts[0].form.type.raw().isArray())
            ? literals.call(Collections.class, "singletonList", all)
            : hasNull
                ? literals.call(Arrays.class, "asList", all)
                : literals.call(List.class, "of", all);
    boolean isSet = item.value instanceof Set<?> && type != List.class;
    if (type == EnumSet.class && size == 0) {
      return literals.call(
          type, "noneOf", literals.name(item.form.type.argument(0).raw()) + ".class");
    } else if (isSet && type.isAssignableFrom(LinkedHashSet.class)) {
      return copy(LinkedHashSet.class, list);
    }
    return type.isAssignableFrom(List.class) ? list : copy(type, list);
  }

  /** Only statements can fill a map in its order. */
  private String map(Item item) {
    JavaType type = item.form.type;
    if (item.parts.length == 0 && type.raw() == Map.class) {
      return literals.call(Map.class, "of", "");
    }
    boolean isPlain =
        type.arguments().size() == 2
            && type.arguments().stream()
                .allMatch(
                    each ->
                        !each.isOpen()
                            && each.raw().getTypeParameters().length == 0
                            && !each.raw().isArray());
    String keys = literals.name(type.argument(0).isOpen() ? Object.class : type.argument(0).raw());
    String arguments =
        isPlain ? "<" + keys + ", " + literals.name(type.argument(1).raw()) + ">" : "";
    boolean isOfEnum = type.raw() == EnumMap.class;
    String made = literals.name(isOfEnum ? EnumMap.class : DataAccess.implementation(Map.class));
    String name =
        declare(Map.class, "new " + made + arguments + (isOfEnum ? "(" + keys + ".class)" : "()"));
    for (Item entry : item.parts) {
      statements.append(
          "%s.put(%s, %s);\n"
              .formatted(
                  name,
                  argument(entry.form.part(0).form(), entry.parts[0]),
                  argument(entry.form.part(1).form(), entry.parts[1])));
    }
    return isOfEnum || type.raw().isAssignableFrom(DataAccess.implementation(Map.class))
        ? name
        : copy(type.raw(), name);
  }

  private String copy(Class<?> declared, String contents) {
    Class<?> type = DataAccess.implementation(declared);
    return DataAccess.hasCopyOf(type)
        ? literals.call(type, "copyOf", contents)
        : "new "
            + literals.name(type)
            + (type.getTypeParameters().length == 0 ? "(" : "<>(")
            + contents
            + ")";
  }
}
