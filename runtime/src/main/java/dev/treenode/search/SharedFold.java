package dev.treenode.search;

import dev.treenode.spi.ChildMapper;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.Selection;
import dev.treenode.spi.Stepper;
import org.jspecify.annotations.Nullable;

/** A fold, at any depth, that goes into no subtree whose result is known. */
abstract class SharedFold<T> extends ChildMapper {
  private final ResultStack<T> results = new ResultStack<>();

  SharedFold() {
    super(Selection.everything(Edges.CHILDREN));
  }

  abstract @Nullable T known(Object node);

  abstract T fold(NodeType type, Object node, ResultStack<T> children);

  final T of(Family family, Object tree) {
    results.open();
    pastLimit(family, tree);
    T result = results.get(0);
    results.discard();
    return result;
  }

  @Override
  public final Object pastLimit(Family family, Object node) {
    if (!enter(node)) {
      return node;
    }
    NodeType type = family.typeOf(node);
    if (results.depth() < RECURSION_LIMIT / 2) {
      mapChildren(type, node);
    } else {
      Stepper at = new Stepper(Selection.everything(Edges.CHILDREN)).start(type, node);
      while (at.next()) {
        if (at.isEntering()) {
          at.setNote(at.depth() == 0 || enter(at.node()) ? at.nodeType() : null);
          if (at.note(0) != null) {
            at.openChildren();
          }
        } else if (at.depth() > 0 && at.note(0) instanceof NodeType entered) {
          results.close(fold(entered, at.node(), results));
        }
      }
    }
    results.close(fold(type, node, results));
    return node;
  }

  private boolean enter(Object node) {
    T known = known(node);
    if (known == null) {
      results.open();
    } else {
      results.add(known);
    }
    return known == null;
  }
}
