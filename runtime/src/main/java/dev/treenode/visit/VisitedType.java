package dev.treenode.visit;

import dev.treenode.internal.ForEach;
import dev.treenode.spi.Family;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Shape;
import org.jspecify.annotations.Nullable;

/** Describes a node of a family that has visitors. Generated code makes the typed calls. */
public abstract class VisitedType extends NodeType {
  /** Takes the arguments of {@link NodeType}. */
  protected VisitedType(
      Family family, Class<?> type, String simpleName, String names, Shape... shapes) {
    super(family, type, simpleName, names, shapes);
  }

  /** Calls {@link Pass#onEnter}, or for a scanner or rewriter, this record's line of hooks. */
  protected final @Nullable Object enter(Pass pass, Object node) {
    if (pass instanceof TypedHookPass typed && !typed.breaks) {
      return typed.enterInLine(this, node);
    }
    // Both are the same call, but the JIT compiler can inline the first.
    return pass instanceof ForEach each ? each.onEnter(this, node) : pass.onEnter(this, node);
  }

  /** Calls {@link Pass#exit} in the same way. */
  protected final @Nullable Object exit(Pass pass, Object entered, Object node) {
    return pass instanceof TypedHookPass typed && !typed.breaks
        ? typed.exitInLine(this, entered, node)
        : pass.exit(this, entered, node);
  }

  /**
   * Calls a node's enter hooks, less the first few. Returns 0 if all decline, and otherwise the
   * position of the one at which the line broke off, counted from 1.
   */
  public abstract int enterHooks(TypedHookPass pass, Object node, int skipped);

  /** Does the same with its exit hooks. */
  public abstract int exitHooks(TypedHookPass pass, Object node, int skipped);

  /** Returns what a folder makes of a node. A family that has a folder overrides this. */
  public @Nullable Object fold(FolderRun run, Object node, int depth) {
    throw Family.unknown(node);
  }

  /** Calls the method for this type on one of two visitors. Only a large family overrides this. */
  public @Nullable Object accept(
      Object node, @Nullable Object plain, @Nullable Object withContext, @Nullable Object context) {
    throw Family.unknown(node);
  }
}
