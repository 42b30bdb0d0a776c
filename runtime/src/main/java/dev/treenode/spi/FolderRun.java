package dev.treenode.spi;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a generated folder. The generated {@link Product#fold} asks this class for the result
 * of each component, and then calls the folder's method. Near the root an answer is found by
 * recursion. Further down a {@link Fold} computes the children's results first, and the same
 * questions are answered from those.
 */
public final class FolderRun {
  private static final MapShape ANY_MAP =
      new MapShape(Map.class, DataShape.ANY, DataShape.ANY, null);

  /** The user's folder, for generated code. */
  public final Object folder;

  private final Family family;
  private final TypeTable types;
  private final Scope scope;

  /** The results of one node's children, if they have been computed already. */
  private final @Nullable List<?> given;

  private int used;
  private int depth;

  private FolderRun(Object folder, Family family, Scope scope, @Nullable List<?> given) {
    this.folder = folder;
    this.family = family;
    types = family.table();
    this.scope = scope;
    this.given = given;
    depth = given == null ? 0 : Pass.RECURSION_LIMIT;
  }

  /** Folds a tree. */
  public static @Nullable Object ofTree(Object folder, Family family, Object root) {
    try (Scope scope = Scope.open(null)) {
      return new FolderRun(folder, family, scope, null).one(Objects.requireNonNull(root, "root"));
    }
  }

  /** Calls the method for one node. An empty list stands for children that were all skipped. */
  public static @Nullable Object ofNode(
      Object folder, Family family, Object node, List<?> results) {
    NodeType type = family.typeOf(Objects.requireNonNull(node, "node"));
    try (Scope scope = Scope.open(null)) {
      scope.moveTo(type, node);
      int count = new ChildStack(Selection.everything(Edges.CHILDREN)).pushChildren(type, node);
      if (count != results.size() && !results.isEmpty()) {
        throw ChildStack.wrongCount(type, count, results.size());
      }
      List<?> given = results.isEmpty() ? Collections.nCopies(count, null) : results;
      return type.fold(new FolderRun(folder, family, scope, Lists.indexed(given, count)), node);
    }
  }

  /** Returns the result of a child. */
  public @Nullable Object one(@Nullable Object child) {
    if (child == null) {
      return null;
    } else if (depth >= Pass.RECURSION_LIMIT) {
      return given == null ? withoutRecursion(child) : given.get(used++);
    }
    // The parent's method runs right after its last child, and needs its own origin back.
    Object parent = scope.subject;
    Shape parentShape = scope.subjectShape;
    NodeType listed = types.find(child);
    NodeType type = listed == null ? family.typeOf(child) : listed;
    scope.moveTo(type, child);
    depth++;
    Object result = type.fold(this, child);
    depth--;
    if (scope.subject != parent) {
      scope.subject = parent;
      scope.subjectShape = parentShape;
    }
    return result;
  }

  /** Returns the results of a list of children. A short list needs no array. */
  public @Nullable List<?> list(@Nullable Object children) {
    if (children == null) {
      return null;
    }
    List<?> list = (List<?>) children;
    int size = list.size();
    if (size == 0) {
      return List.of();
    } else if (size == 1) {
      Object only = one(list.get(0));
      return only == null ? Collections.singletonList(null) : List.of(only);
    } else if (size == 2) {
      Object first = one(list.get(0));
      Object second = one(list.get(1));
      return first == null || second == null
          ? Lists.unmodifiable(new Object[] {first, second})
          : List.of(first, second);
    }
    return resultsOf(Lists.indexed(list, size));
  }

  private List<?> resultsOf(List<?> list) {
    @Nullable Object[] results = new Object[list.size()];
    for (int i = 0; i < results.length; i++) {
      results[i] = one(list.get(i));
    }
    return Lists.unmodifiable(results);
  }

  /** Returns the result of an optional child. */
  @SuppressWarnings("NullableOptional") // Null is tolerated in any slot.
  public @Nullable Optional<?> optional(@Nullable Object child) {
    return child == null ? null : Optional.ofNullable(one(((Optional<?>) child).orElse(null)));
  }

  /** Returns any other component, with results in the places of its children. */
  public @Nullable Object component(Product owner, Object record, int component) {
    Shape shape = owner.partShape(component);
    Object value = owner.get(record, component);
    // A container takes more of the thread's stack than a node.
    depth += 4;
    Object result =
        shape instanceof Product helper && value != null
            ? helper.fold(this, value)
            : shaped(shape, value);
    depth -= 4;
    return result;
  }

  /** Returns the parts of a value, with results in the places of their children. */
  private @Nullable Object[] parts(Shape shape, Object value) {
    List<?> parts = shape.parts(value);
    @Nullable Object[] results = new Object[parts.size()];
    for (int i = 0; i < results.length; i++) {
      results[i] = shaped(shape.partShape(i), parts.get(i));
    }
    return results;
  }

  /** Returns the results of all the children in a node, whatever holds them. */
  public List<?> children(Product type, Object node) {
    return resultsOf(Child.nodesIn(type, node));
  }

  /** Calls the method for a node that the family does not list. */
  @Nullable Object unlisted(Product type, Object node) {
    return family.foldUnlisted(this, node, children(type, node));
  }

  private @Nullable Object shaped(Shape shape, @Nullable Object value) {
    if (value == null || !shape.holds(Edges.CHILDREN)) {
      return value;
    } else if (shape instanceof SlotShape) {
      return one(value);
    } else if (shape instanceof Product helper) {
      return helper.fold(this, value);
    } else if (shape instanceof ChoiceShape) {
      return list(Child.nodesIn(shape, value));
    }
    @Nullable Object[] parts = parts(shape, value);
    if (shape instanceof AdaptedShape) {
      return parts[0];
    } else if (shape instanceof OptionalShape) {
      return Optional.ofNullable(parts.length == 0 ? null : parts[0]);
    } else if (shape instanceof EntryShape) {
      return shape.rebuild(value, parts);
    } else if (shape instanceof MapShape
        && !shape.partShape(0).partShape(0).holds(Edges.CHILDREN)) {
      return ANY_MAP.rebuild(value, parts);
    }
    // Results that are equal must stay apart, so those of a set or of keys come as a list.
    return Lists.unmodifiable(parts);
  }

  private @Nullable Object withoutRecursion(Object root) {
    return new Fold(Edges.CHILDREN) {
      @Override
      @Nullable Object fold(NodeType type, Object node, List<?> results) {
        return type.fold(new FolderRun(folder, family, scope, results), node);
      }
    }.resultOf(new Root(family.typeOf(root), root));
  }
}
