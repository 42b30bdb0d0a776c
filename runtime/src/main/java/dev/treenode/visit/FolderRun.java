package dev.treenode.visit;

import dev.treenode.internal.Fold;
import dev.treenode.spi.AdaptedShape;
import dev.treenode.spi.ChildCollector;
import dev.treenode.spi.ChildStack;
import dev.treenode.spi.ChoiceShape;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.EntryShape;
import dev.treenode.spi.Lists;
import dev.treenode.spi.MapShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OptionalShape;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a generated folder. The generated {@link VisitedType#fold} finds the result of each
 * component, and then calls the folder's method. Near the root it recurses. Further down a {@link
 * Fold} computes the children's results first, and the same code is handed those.
 */
public final class FolderRun {
  /** The description of a helper record that a folder gets. */
  public interface Helper {
    /** Returns the helper as a {@link FoldedHelper}. */
    @Nullable Object fold(FolderRun run, Object helper, int depth);
  }

  private static final MapShape ANY_MAP =
      new MapShape(Map.class, DataShape.ANY, DataShape.ANY, null);

  /** The last depth to recurse at. */
  public final int limit;

  private final Object folder;
  private final VisitedFamily family;
  private final OriginScope scope;

  /** The results of one node's children, if they have been computed already. */
  private final @Nullable List<?> given;

  private int used;

  private FolderRun(
      Object folder, VisitedFamily family, OriginScope scope, @Nullable List<?> given) {
    this.folder = folder;
    this.family = family;
    this.scope = scope;
    this.given = given;
    limit = given == null ? Pass.RECURSION_LIMIT : 0;
  }

  /** Folds a tree. */
  public static @Nullable Object ofTree(Object folder, VisitedFamily family, Object root) {
    try (OriginScope scope = OriginScope.open()) {
      return new FolderRun(folder, family, scope, null)
          .one(Objects.requireNonNull(root, "root"), 0);
    }
  }

  /** Calls the method for one node. An empty list stands for children that were all skipped. */
  public static @Nullable Object ofNode(
      Object folder, VisitedFamily family, Object node, List<?> results) {
    NodeType type = family.typeOf(Objects.requireNonNull(node, "node"));
    try (OriginScope scope = OriginScope.open()) {
      int count = new ChildStack(Selection.everything(Edges.CHILDREN)).pushChildren(type, node);
      if (count != results.size() && !results.isEmpty()) {
        throw ChildStack.wrongCount(type, count, results.size());
      }
      List<?> given = results.isEmpty() ? Collections.nCopies(count, null) : results;
      return new FolderRun(folder, family, scope, Lists.indexed(given, count)).fold(type, node, 0);
    }
  }

  /** Returns the user's folder, once the current origin is that of the node to call it for. */
  public Object folderAt(NodeType type, Object node) {
    scope.moveTo(type, node);
    return folder;
  }

  /** Returns the result of a child that is not to be recursed into. */
  public @Nullable Object pastLimit(Object child) {
    return given == null ? withoutRecursion(child) : given.get(used++);
  }

  /** Returns a component that has no generated code, with results in the places of its children. */
  public @Nullable Object component(Shape shape, @Nullable Object value, int depth) {
    return shape instanceof Helper helper && value != null
        ? helper.fold(this, value, depth)
        // A container takes more of the thread's stack than a node.
        : shaped(shape, value, depth + 4);
  }

  /** Returns the results of all the children in a value, whatever holds them. */
  public List<?> children(Shape shape, Object value, int depth) {
    List<?> children = ChildCollector.childrenIn(shape, value, Edges.CHILDREN);
    @Nullable Object[] results = new Object[children.size()];
    for (int i = 0; i < results.length; i++) {
      results[i] = one(children.get(i), depth + 1);
    }
    return Lists.unmodifiable(results);
  }

  /** Returns the result of a node of any type. */
  public @Nullable Object fold(NodeType type, Object node, int depth) {
    if (type instanceof VisitedType listed && type.family() == family) {
      return listed.fold(this, node, depth);
    }
    List<?> results = children(type, node, depth);
    return family.foldUnlisted(folderAt(type, node), node, results);
  }

  private @Nullable Object one(Object child, int depth) {
    return depth > limit ? pastLimit(child) : fold(family.typeOf(child), child, depth);
  }

  private @Nullable Object shaped(Shape shape, @Nullable Object value, int depth) {
    if (value == null || !shape.holds(Edges.CHILDREN)) {
      return value;
    } else if (shape instanceof SlotShape) {
      return one(value, depth);
    } else if (shape instanceof Helper helper) {
      return helper.fold(this, value, depth);
    } else if (shape instanceof ChoiceShape) {
      return children(shape, value, depth);
    }
    List<?> olds = shape.parts(value);
    @Nullable Object[] parts = new Object[olds.size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = shaped(shape.partShape(i), olds.get(i), depth + 1);
    }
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
    return new Fold(new Root(family.typeOf(root), root)) {
      @Override
      protected @Nullable Object fold(NodeType type, Object node, List<?> results) {
        return new FolderRun(folder, family, scope, results).fold(type, node, 0);
      }
    }.result();
  }
}
