package dev.treenode.testing;

import dev.treenode.Meta;
import dev.treenode.NotChild;
import dev.treenode.TreeFamily;
import dev.treenode.TreeNode;
import dev.treenode.TreeView;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches the fields of each node, by reflection alone, for nodes that are not its children. */
final class HiddenNodes {
  /** A value, and the last field on the way to it. */
  private record Found(Object value, Field field) {}

  private final Set<String> ignored;
  private final Set<Class<?>> rootTypes = new HashSet<>();
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();

  /** Data that is known to hold no node, and that many nodes may share. */
  private final Set<Object> plainData = identitySet();

  private HiddenNodes(Set<String> ignored) {
    this.ignored = ignored;
  }

  /** Describes the first hidden node. Fields named as in {@code Ref.target} are passed over. */
  static Optional<String> in(TreeView<?> tree, Set<String> ignored) {
    HiddenNodes search = new HiddenNodes(ignored);
    Set<Object> seen = identitySet();
    List<TreeView<?>> nodes = new ArrayList<>(List.of(tree));
    for (int i = 0; i < nodes.size(); i++) {
      search.rootTypes.add(TreeFamily.containing(nodes.get(i)).rootType());
      nodes.get(i).allChildren().stream()
          .filter(child -> seen.add(child.rootAs(Object.class)))
          .forEach(nodes::add);
    }
    return nodes.stream().flatMap(node -> search.below(node).stream()).findFirst();
  }

  private Optional<String> below(TreeView<?> view) {
    Set<Object> children = identitySet();
    view.allChildren().forEach(child -> children.add(child.rootAs(Object.class)));
    Object node = view.rootAs(Object.class);
    for (Field field : fieldsOf(node.getClass())) {
      for (Found found : nodesIn(field, node)) {
        if (!children.contains(found.value)) {
          return Optional.of(
              "No traversal reaches the %s that the node %s holds in %s%s"
                  .formatted(
                      found.value.getClass().getSimpleName(),
                      view.nodeName(),
                      nameOf(field),
                      found.field.equals(field) ? "" : ", by way of " + nameOf(found.field)));
        }
      }
    }
    return Optional.empty();
  }

  private List<Found> nodesIn(Field start, Object owner) {
    List<Found> nodes = new ArrayList<>();
    Set<Object> seen = identitySet();
    Deque<Found> queue = new ArrayDeque<>();
    add(queue, read(start, owner), start);
    while (!queue.isEmpty()) {
      Found found = queue.remove();
      Object value = found.value;
      if (value instanceof TreeNode<?>
          || rootTypes.stream().anyMatch(type -> type.isInstance(value))) {
        nodes.add(found);
      } else if (!(value instanceof Meta) && !plainData.contains(value) && seen.add(value)) {
        List<?> contents =
            value instanceof AtomicReference<?> reference
                ? Collections.singletonList(reference.get())
                : DataAccess.contentsOf(value);
        if (contents != null) {
          contents.forEach(each -> add(queue, each, found.field));
        } else {
          fieldsOf(value.getClass()).forEach(field -> add(queue, read(field, value), field));
        }
      }
    }
    if (nodes.isEmpty() && seen.size() > 1) {
      plainData.addAll(seen);
    }
    return nodes;
  }

  private static void add(Deque<Found> queue, @Nullable Object value, Field field) {
    if (value != null) {
      queue.add(new Found(value, field));
    }
  }

  /** Leaves out the JDK's own fields, which are closed to reflection, and those of enums. */
  private List<Field> fieldsOf(Class<?> type) {
    return fields.computeIfAbsent(
        type,
        unseen ->
            Members.withSupertypes(type)
                .filter(each -> !isFromJdk(each) && !Enum.class.isAssignableFrom(each))
                .flatMap(each -> Stream.of(each.getDeclaredFields()))
                .filter(each -> !Modifier.isStatic(each.getModifiers()))
                .filter(each -> !each.getType().isPrimitive() && !isDeclaredAsData(each))
                .toList());
  }

  private static boolean isFromJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  private boolean isDeclaredAsData(Field field) {
    return ignored.contains(nameOf(field))
        || Members.of(field.getDeclaringClass(), field.getName()).stream()
            .anyMatch(member -> member.isAnnotationPresent(NotChild.class));
  }

  private static @Nullable Object read(Field field, Object owner) {
    Class<?> type = field.getDeclaringClass();
    if (field.trySetAccessible()) {
      return Members.call(() -> field.get(owner));
    } else if (Members.canonicalConstructor(type).isPresent()) {
      return Members.call(() -> type.getMethod(field.getName()).invoke(owner));
    }
    throw new IllegalStateException(
        "Cannot read " + nameOf(field) + ": " + Members.howToOpen(type));
  }

  private static String nameOf(Field field) {
    return field.getDeclaringClass().getSimpleName() + "." + field.getName();
  }

  private static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
