package dev.treenode.visit;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Selection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order of hooks, which scanners, rewriters and walks all follow.
 *
 * <ul>
 *   <li>At one place a hook runs at most once.
 *   <li>What an enter hook returns is entered in its turn. If it lacks a type that has been entered
 *       there, that type is left at once, so that what its enter hook opened is closed.
 *   <li>What an exit hook returns gets the remaining exit hooks that match both nodes.
 *   <li>If a factory answers with another class, or with a node from below, the exit hooks get the
 *       node as it was entered. A node that the factory has made then has its own turn, without its
 *       children.
 * </ul>
 *
 * <p>An exit hook that gets a node which is no longer in the tree has its replacement dropped.
 */
public abstract class HookPass extends Pass {
  /**
   * A place whose node has come back to a type that was left there, with that type's exit hooks.
   */
  private record Returned(Object node, List<Hook> alreadyRun, @Nullable Returned outer) {}

  private @Nullable Returned returned;

  /** Creates a pass that calls back at the nodes of a selection. */
  protected HookPass(Selection selection) {
    super(selection, Selection.ENTER | Selection.EXIT);
  }

  /** Returns, in order, the enter hooks that may match a node of a type. */
  protected abstract Hook[] enterHooks(NodeType type);

  /** Returns the same for the exit hooks. */
  protected abstract Hook[] exitHooks(NodeType type);

  /** Calls a hook that matches a node, and returns what it puts in the node's place. */
  protected abstract @Nullable Object call(Hook hook, NodeType type, Object node);

  /** Runs a node's enter hooks from one on, and returns the node to go into. */
  protected final @Nullable Object enterFrom(int first, Hook[] hooks, NodeType type, Object node) {
    if (first == 0 && hooks.length == 1 && hooks[0].type() == type.type() && !isStopped()) {
      // The commonest case is quicker without the loop.
      Object result = call(hooks[0], type, node);
      return result == node ? node : enterReplacement(1, type, node, result);
    }
    for (int i = first; i < hooks.length && !isStopped(); i++) {
      Object result = hooks[i].type().isInstance(node) ? call(hooks[i], type, node) : node;
      if (result != node) {
        return enterReplacement(i + 1, type, node, result);
      }
    }
    return node;
  }

  /** Goes on entering a place at which the last of the first {@code ran} hooks gave a result. */
  protected final @Nullable Object enterReplacement(
      int ran, NodeType firstType, Object first, @Nullable Object firstResult) {
    if (firstResult != null && firstResult.getClass() == first.getClass()) {
      return enterFrom(ran, enterHooks(firstType), firstType, firstResult);
    }
    List<Hook> entered = matching(enterHooks(firstType), ran, first);
    List<Hook> left = new ArrayList<>(0);
    NodeType type = firstType;
    Object node = first;
    Object result = firstResult;
    while (!isStopped()) {
      NodeType resultType = type.family().typeOfReplacement(result);
      if (resultType == null || result == null) {
        break;
      }
      List<Hook> stillDue = matching(exitHooks(resultType), result);
      for (Hook exit : matching(exitHooks(type), node)) {
        if (!stillDue.contains(exit)
            && !left.contains(exit)
            && closes(exit, entered)
            && !isStopped()) {
          left.add(exit);
          call(exit, type, node);
        }
      }
      type = resultType;
      node = result;
      List<Hook> due = matching(enterHooks(type), node);
      due.removeAll(entered);
      if (due.isEmpty() || isStopped()) {
        returned =
            Collections.disjoint(left, stillDue) ? returned : new Returned(node, left, returned);
        break;
      }
      entered.add(due.get(0));
      result = call(due.get(0), type, node);
    }
    return result;
  }

  /** A type counts as entered once an enter hook for it, or for one below it, has run. */
  private boolean closes(Hook exit, List<Hook> entered) {
    return entered.stream().anyMatch(enter -> exit.type().isAssignableFrom(enter.type()));
  }

  /**
   * Runs a node's exit hooks from one on, and returns what they leave in its place.
   *
   * @param current what the earlier hooks have left there
   * @param inTree whether their replacements count
   */
  protected final @Nullable Object exitFrom(
      int first,
      NodeType type,
      Object entered,
      Object node,
      @Nullable Object current,
      boolean inTree) {
    List<Hook> alreadyRun = List.of();
    if (returned != null && returned.node == entered) {
      alreadyRun = returned.alreadyRun;
      returned = returned.outer;
    }
    Hook[] hooks = exitHooks(type);
    Object result = current;
    for (int i = first; i < hooks.length && result != null && !isStopped(); i++) {
      Hook hook = hooks[i];
      if (hook.type().isInstance(node) && (alreadyRun.isEmpty() || !alreadyRun.contains(hook))) {
        NodeType now = result == node ? type : type.family().typeOfReplacement(result);
        if (now != null && (result == node || hook.type().isInstance(result))) {
          Object outcome = call(hook, now, result);
          result = inTree ? outcome : result;
        }
      }
    }
    return result;
  }

  /** Leaves a place whose node a factory has displaced, and returns what goes there. */
  protected final @Nullable Object exitDisplaced(
      NodeType type, Object entered, Object answer, boolean fromBelow) {
    exitFrom(0, type, entered, entered, entered, /* inTree= */ false);
    if (fromBelow) {
      return answer;
    }
    Object made = enterMade(type.family().typeOf(answer), answer);
    takeDescent();
    NodeType madeType = type.family().typeOfReplacement(made);
    return made == null || madeType == null ? made : exitFrom(0, madeType, made, made, made, true);
  }

  /** Runs the enter hooks of a node that a factory has made. */
  protected @Nullable Object enterMade(NodeType type, Object made) {
    return enterFrom(0, enterHooks(type), type, made);
  }

  private List<Hook> matching(Hook[] hooks, Object node) {
    return matching(hooks, hooks.length, node);
  }

  private List<Hook> matching(Hook[] hooks, int count, Object node) {
    List<Hook> found = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      if (hooks[i].type().isInstance(node)) {
        found.add(hooks[i]);
      }
    }
    return found;
  }
}
