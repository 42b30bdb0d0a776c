package dev.treenode.walk;

import dev.treenode.Slot;
import dev.treenode.TreeException;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a hook of a {@link Walk} can ask and do at its node. One object serves the whole walk and
 * moves with it, so keep the {@link #cursor()} and not the step. A method that is called from the
 * wrong kind of hook throws {@link IllegalStateException}.
 *
 * @param <N> the type of the nodes
 * @param <C> the type of the context
 */
public sealed interface Step<N, C extends @Nullable Object> permits WalkStep {
  /**
   * Returns where the node is. The cursor shows what enter hooks put in place of this node and its
   * ancestors, and no other change.
   */
  Cursor<N> cursor();

  /** Returns the context that was passed down to this node, which by default is its parent's. */
  C context();

  /** From an enter hook: gives every child a context. Of two calls for a child, the later wins. */
  void passDown(C context);

  /**
   * From an enter hook: gives a context to the children in one component. A component of a helper
   * record is named after a dot, as in {@code "arms.body"}.
   *
   * @throws TreeException from the walk, if the record has no such component that holds nodes
   */
  void passDown(String component, C context);

  /** As {@link #passDown(String, Object)}, for a slot of this node's record. */
  void passDown(Slot<?> slot, C context);

  /**
   * From an enter hook: gives each child in one component a context for its {@linkplain
   * Cursor#index() index}. The function runs after the hooks of the earlier children and before any
   * in that child, and in it {@link #context()} is still the parent's.
   */
  void passDownByIndex(String component, IntFunction<? extends C> contexts);

  /** As {@link #passDownByIndex(String, IntFunction)}, for a slot of this node's record. */
  void passDownByIndex(Slot<?> slot, IntFunction<? extends C> contexts);

  /**
   * From any hook: gives a context to the later children of this node's parent, in whichever
   * component, in place of what the parent passed down. This node and its children keep theirs.
   */
  void passOn(C context);

  /**
   * From an enter hook: leaves out the children of this node, or of its replacement. The exit hooks
   * still run.
   */
  void skipChildren();

  /**
   * From any hook: calls no further hook. The changes made so far are kept. A fold cannot stop,
   * since the root would have no result.
   */
  void stop();

  /**
   * From any hook: puts another node in this one's place. After an enter hook, the walk goes on
   * into the children of the replacement.
   */
  void replace(N replacement);

  /** From an exit hook: takes this node out of its list, array or {@code Optional}. */
  default void delete() {
    splice(List.of());
  }

  /**
   * From an exit hook: puts any number of nodes in this one's place in its list or array. No
   * further hook sees this node or those.
   */
  void splice(List<? extends N> replacements);
}
