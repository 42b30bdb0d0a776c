package dev.treenode.visit;

import dev.treenode.spi.Family;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.PerType;
import dev.treenode.visit.TypedHookPass.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sealed family that has visitors. Generated code makes the typed calls. */
public abstract class VisitedFamily extends Family {
  final PerType<Line> lines = new PerType<>(this::lineOf);

  /** Takes the arguments of {@link Family}. */
  @SuppressWarnings("this-escape") // The table only keeps the reference.
  protected VisitedFamily(Class<?> rootType, Class<?>... openTypes) {
    super(rootType, openTypes);
  }

  /** Returns the root and the sorts that have hooks, each after those above it. */
  protected abstract Class<?>[] sorts();

  /** Calls a folder's method for a node whose type is not listed. */
  protected @Nullable Object foldUnlisted(Object folder, Object node, List<?> children) {
    throw unknown(node);
  }

  private Line lineOf(NodeType type) {
    List<Hook> enter = new ArrayList<>();
    Class<?>[] sorts = sorts();
    for (int sort = 0; sort < sorts.length; sort++) {
      if (sorts[sort].isAssignableFrom(type.type())) {
        enter.add(new Hook(sorts[sort], true, sort, null));
      }
    }
    if (rootType().isAssignableFrom(type.type())) {
      enter.add(new Hook(caseOf(type), true, sorts.length, null));
    }
    Deque<Hook> exit = new ArrayDeque<>();
    enter.forEach(hook -> exit.push(new Hook(hook.type(), false, hook.number(), null)));
    return new Line(enter.toArray(new Hook[0]), exit.toArray(new Hook[0]));
  }

  /** Returns the class whose hooks a type gets: its own, or that of its non-sealed branch. */
  private Class<?> caseOf(NodeType type) {
    return type.family() == this
        ? type.type()
        : openTypes().stream()
            .filter(open -> open != rootType() && open.isAssignableFrom(type.type()))
            .findFirst()
            .orElse(type.type());
  }
}
