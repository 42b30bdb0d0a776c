package dev.treenode.internal;

import dev.treenode.spi.Edges;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Selection;
import java.util.Objects;
import java.util.function.Consumer;

/** The pass that gives every node to an action. */
public final class ForEach extends Pass {
  private final Consumer<Object> action;

  @SuppressWarnings("unchecked") // Each node is of the view's type.
  ForEach(Edges edges, int callback, Consumer<?> action) {
    super(Selection.everything(edges), callback);
    this.action = (Consumer<Object>) Objects.requireNonNull(action, "action");
  }

  @Override
  public Object onEnter(NodeType type, Object node) {
    action.accept(node);
    return node;
  }

  @Override
  protected Object onExit(NodeType type, Object entered, Object node) {
    return onEnter(type, node);
  }
}
