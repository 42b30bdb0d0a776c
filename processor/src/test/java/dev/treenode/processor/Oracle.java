package dev.treenode.processor;

import dev.treenode.TreeNode;
import dev.treenode.TreeView;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Finds children by reflection on values, sharing nothing with the processor. {@code @NotChild} is
 * not kept at run time, so fixtures start the name of data that holds nodes with "ignored".
 */
final class Oracle {
  // Reflection is slow, and a failed search for a class more so. Each class is asked once.
  private static final Map<Class<?>, Class<?>> ROOTS = new ConcurrentHashMap<>();
  private static final Map<Class<?>, Optional<Class<?>>> PLAIN_ROOTS = new ConcurrentHashMap<>();

  private Oracle() {}

  /** Returns the nodes one level inside a node, of any family. */
  static List<Object> allChildren(Object node) {
    List<Object> found = new ArrayList<>();
    searchComponents(node, found);
    return found;
  }

  static List<Object> children(Object node) {
    return allChildren(node).stream().filter(child -> isSameFamily(node, child)).toList();
  }

  static List<Object> innerChildren(Object node) {
    return allChildren(node).stream().filter(child -> !isSameFamily(node, child)).toList();
  }

  static List<Object> preOrder(Object node, boolean acrossFamilies) {
    List<Object> found = new ArrayList<>(List.of(node));
    (acrossFamilies ? allChildren(node) : children(node))
        .forEach(child -> found.addAll(preOrder(child, acrossFamilies)));
    return found;
  }

  static List<Object> postOrder(Object node, boolean acrossFamilies) {
    List<Object> found = new ArrayList<>();
    (acrossFamilies ? allChildren(node) : children(node))
        .forEach(child -> found.addAll(postOrder(child, acrossFamilies)));
    found.add(node);
    return found;
  }

  private static boolean isSameFamily(Object node, Object other) {
    return ROOTS
        .computeIfAbsent(
            node.getClass(), type -> root(type).or(() -> plainRoot(type)).orElseThrow())
        .isInstance(other);
  }

  private static boolean isNode(Object value) {
    return value instanceof TreeNode<?> || plainRoot(value.getClass()).isPresent();
  }

  /** Returns a node's view, which for a node without the supertype comes from its Trees class. */
  static TreeView<?> view(Object node) {
    if (node instanceof TreeView<?> view) {
      return view;
    }
    Class<?> root = plainRoot(node.getClass()).orElseThrow();
    try {
      return (TreeView<?>) call(trees(root).orElseThrow().getMethod("of", root), null, node);
    } catch (NoSuchMethodException e) {
      throw new LinkageError(root.getName(), e);
    }
  }

  /** Returns a class and all that is above it. */
  static Stream<Class<?>> supertypes(Class<?> type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .flatMap(Oracle::supertypes));
  }

  private static Optional<Class<?>> plainRoot(Class<?> type) {
    return PLAIN_ROOTS.computeIfAbsent(
        type, key -> supertypes(key).filter(each -> trees(each).isPresent()).findFirst());
  }

  private static Optional<Class<?>> trees(Class<?> root) {
    if (root.getName().startsWith("java.")) {
      return Optional.empty();
    }
    String joined = root.getSimpleName();
    for (Class<?> outer = root.getEnclosingClass();
        outer != null;
        outer = outer.getEnclosingClass()) {
      joined = outer.getSimpleName() + joined;
    }
    String prefix = root.getPackageName().isEmpty() ? "" : root.getPackageName() + ".";
    try {
      return Optional.of(Class.forName(prefix + joined + "Trees", false, root.getClassLoader()));
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }

  /** Returns the erasure of a class's {@code N}. */
  static Optional<Class<?>> root(Type type) {
    if (type instanceof ParameterizedType generic && generic.getRawType() == TreeNode.class) {
      return erasure(generic.getActualTypeArguments()[0]);
    }
    Class<?> erased = erasure(type).orElseThrow();
    List<Type> parents = new ArrayList<>(List.of(erased.getGenericInterfaces()));
    Optional.ofNullable(erased.getSuperclass()).ifPresent(parents::add);
    return parents.stream().flatMap(parent -> root(parent).stream()).findFirst();
  }

  private static Optional<Class<?>> erasure(Type type) {
    Type raw = type instanceof ParameterizedType generic ? generic.getRawType() : type;
    return raw instanceof Class<?> erased ? Optional.of(erased) : Optional.empty();
  }

  private static void searchComponents(Object record, List<Object> found) {
    for (Field component : components(record)) {
      if (!component.getName().startsWith("ignored")) {
        search(read(component, record), found);
      }
    }
  }

  private static void search(Object value, List<Object> found) {
    if (value != null && isNode(value)) {
      found.add(value);
    } else if (value instanceof Collection<?> collection) {
      collection.forEach(element -> search(element, found));
    } else if (value instanceof Object[] array) {
      search(Arrays.asList(array), found);
    } else if (value instanceof Optional<?> optional) {
      search(optional.orElse(null), found);
    } else if (value instanceof Map<?, ?> map) {
      search(map.entrySet(), found);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      search(Arrays.asList(entry.getKey(), entry.getValue()), found);
    } else if (value != null) {
      searchComponents(value, found);
    }
  }

  /** Returns the fields of a record, or of a final class that a test has compiled. */
  static List<Field> components(Object value) {
    Class<?> type = value.getClass();
    boolean isFixture =
        type.getClassLoader() != null && type.getClassLoader() != Oracle.class.getClassLoader();
    return value instanceof Record
            || (isFixture && Modifier.isFinal(type.getModifiers()) && !(value instanceof Enum<?>))
        ? Stream.of(type.getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
            .toList()
        : List.of();
  }

  static Object read(Field component, Object owner) {
    try {
      // A record's own accessor may copy.
      if (owner instanceof Record) {
        return call(owner.getClass().getDeclaredMethod(component.getName()), owner);
      }
      component.setAccessible(true);
      return component.get(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(component.toString(), e);
    }
  }

  /** Returns another object with the same components; a constant is its own twin. */
  static Object twin(Object node) {
    if (node instanceof Enum<?>) {
      return node;
    }
    List<Field> components = components(node);
    try {
      Constructor<?> canonical =
          node.getClass()
              .getDeclaredConstructor(
                  components.stream().map(Field::getType).toArray(Class<?>[]::new));
      canonical.setAccessible(true);
      return canonical.newInstance(components.stream().map(each -> read(each, node)).toArray());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(node.getClass().getName(), e);
    }
  }

  static Object call(Method method, Object target, Object... arguments) {
    try {
      method.setAccessible(true);
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(method.toString(), e);
    }
  }
}
