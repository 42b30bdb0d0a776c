package dev.treenode.processor;

import dev.treenode.TreeNode;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds children by reflection on values, sharing nothing with the processor. {@code @NotChild} is
 * not kept at run time, so fixtures start the name of data that holds nodes with "ignored".
 */
final class Oracle {
  private Oracle() {}

  /** Returns the nodes one level inside a node, of any family. */
  static List<TreeNode<?>> allChildren(TreeNode<?> node) {
    List<TreeNode<?>> found = new ArrayList<>();
    searchComponents(node, found);
    return found;
  }

  static List<TreeNode<?>> children(TreeNode<?> node) {
    return allChildren(node).stream().filter(child -> isSameFamily(node, child)).toList();
  }

  static List<TreeNode<?>> innerChildren(TreeNode<?> node) {
    return allChildren(node).stream().filter(child -> !isSameFamily(node, child)).toList();
  }

  static List<TreeNode<?>> preOrder(TreeNode<?> node) {
    List<TreeNode<?>> found = new ArrayList<>(List.of(node));
    children(node).forEach(child -> found.addAll(preOrder(child)));
    return found;
  }

  private static boolean isSameFamily(TreeNode<?> node, TreeNode<?> other) {
    return root(node.getClass()).orElseThrow().isInstance(other);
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

  private static void searchComponents(Object record, List<TreeNode<?>> found) {
    for (RecordComponent component : components(record)) {
      if (!component.getName().startsWith("ignored")) {
        search(call(component.getAccessor(), record), found);
      }
    }
  }

  private static void search(Object value, List<TreeNode<?>> found) {
    if (value instanceof TreeNode<?> node) {
      found.add(node);
    } else if (value instanceof List<?> list) {
      list.forEach(element -> search(element, found));
    } else if (value instanceof Object[] array) {
      search(Arrays.asList(array), found);
    } else if (value instanceof Optional<?> optional) {
      search(optional.orElse(null), found);
    } else if (value instanceof Map<?, ?> map) {
      search(new ArrayList<>(map.values()), found);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      search(Arrays.asList(entry.getKey(), entry.getValue()), found);
    } else if (value instanceof Record) {
      searchComponents(value, found);
    }
  }

  static List<RecordComponent> components(Object value) {
    return value instanceof Record ? List.of(value.getClass().getRecordComponents()) : List.of();
  }

  /** Returns another object with the same components; a constant is its own twin. */
  static TreeNode<?> twin(TreeNode<?> node) {
    if (node instanceof Enum<?>) {
      return node;
    }
    List<RecordComponent> components = components(node);
    try {
      Constructor<?> canonical =
          node.getClass()
              .getDeclaredConstructor(
                  components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
      canonical.setAccessible(true);
      return (TreeNode<?>)
          canonical.newInstance(
              components.stream().map(each -> call(each.getAccessor(), node)).toArray());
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
