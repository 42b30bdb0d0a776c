package dev.treenode.spi;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.internal.ChildStack;
import dev.treenode.internal.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One depth-first pass, calling a rule on the way down, on the way up, or both. It recurses while
 * the tree is shallow, and goes on with an explicit stack. A subclass may have a quicker type
 * dispatch.
 */
public abstract class Walker extends ChildMapper {
  /** Levels of nodes and containers before the explicit stack; few enough for a 256 KB stack. */
  public static final int RECURSION_LIMIT = 64;

  /** The depth past which a top-down rule may not replace a node, as it would never end. */
  public static final int MAX_REWRITE_DEPTH = 2_500_000;

  /** In place of a depth: take only the step into a node. */
  private static final int ENTER = -1;

  /** In place of a depth: take only the step out of a node. */
  private static final int EXIT = -2;

  private static final int INTERRUPTED = Integer.MIN_VALUE;

  private final boolean mayHaveOrigins;
  private final boolean nodesDispatch;

  /**
   * The last depth to recurse at. A skip or a stop lowers it, so that one test covers all three.
   */
  protected int limit = RECURSION_LIMIT;

  // Each kind of callback has a field, since an adapter would cost a second interface call a node.
  private boolean entering;
  private @Nullable Class<?> enterType;
  private @Nullable Function<Object, ?> enterRule;
  private @Nullable Consumer<Object> enterAction;
  private @Nullable Predicate<Object> sought;
  private @Nullable Function<Object, ?> gatherer;
  private @Nullable List<@Nullable Object> gathered;
  private @Nullable Class<?> exitType;
  private @Nullable Function<Object, ?> exitRule;
  private @Nullable Consumer<Object> exitAction;

  private @Nullable TreeNode<?> found;
  private @Nullable Scope scope;
  private @Nullable DeepWalk deep;

  /** Creates a walker; only a closed family without a {@code Meta} passes false. */
  protected Walker(boolean mayHaveOrigins) {
    this(mayHaveOrigins, false, false);
  }

  /**
   * Creates a walker of any kind.
   *
   * @param nodesDispatch whether {@link #mapChildren} merely asks the node, and so can be bypassed
   * @param crossesFamilies whether inner children are walked too, all in declaration order
   */
  protected Walker(boolean mayHaveOrigins, boolean nodesDispatch, boolean crossesFamilies) {
    super(crossesFamilies);
    this.mayHaveOrigins = mayHaveOrigins;
    this.nodesDispatch = nodesDispatch;
  }

  /** Passes each child of a node to {@link #visit}, and rebuilds the node if one has changed. */
  public TreeNode<?> mapChildren(TreeNode<?> node, int depth) {
    return node.treeMapChildren(this, depth);
  }

  /** Returns a stack that finds the same children as this walker. */
  protected ChildStack newStack(int capacity) {
    return new ChildStack(crossesFamilies(), capacity);
  }

  /** Sets what sees each node before its children, in a walk with no rules. It cannot skip. */
  @SuppressWarnings("unchecked")
  public final Walker reading(Consumer<?> action) {
    enterAction = (Consumer<Object>) Objects.requireNonNull(action, "action");
    return entering(Object.class);
  }

  /** Sets what sees each node after its children, in place of an exit rule. */
  @SuppressWarnings("unchecked")
  public final Walker readingOnExit(Consumer<?> action) {
    exitAction = (Consumer<Object>) Objects.requireNonNull(action, "action");
    return this;
  }

  /** Sets the rule for instances of a type before their children, which are then the result's. */
  @SuppressWarnings("unchecked")
  public final Walker onEnter(Class<?> type, Function<?, ?> rule) {
    enterRule = (Function<Object, ?>) Objects.requireNonNull(rule, "rule");
    return entering(type);
  }

  /** Sets the rule for instances of a type after their children. */
  @SuppressWarnings("unchecked")
  public final Walker onExit(Class<?> type, Function<?, ?> rule) {
    exitType = filter(type);
    exitRule = (Function<Object, ?>) Objects.requireNonNull(rule, "rule");
    return this;
  }

  private Walker entering(Class<?> type) {
    entering = true;
    enterType = filter(type);
    return this;
  }

  private static @Nullable Class<?> filter(Class<?> type) {
    return Objects.requireNonNull(type, "type") == Object.class ? null : type;
  }

  /** Returns the first instance of a type in pre-order that passes a test, or null. */
  @SuppressWarnings("unchecked")
  public final @Nullable TreeNode<?> search(TreeNode<?> root, Class<?> type, Predicate<?> test) {
    sought = (Predicate<Object>) Objects.requireNonNull(test, "predicate");
    entering(type).read(root);
    return found;
  }

  /** Returns the instances of a type in pre-order or, given a function, its results for them. */
  @SuppressWarnings("unchecked")
  public final <R extends @Nullable Object> List<R> gather(
      TreeNode<?> root, Class<?> type, @Nullable Function<?, ? extends R> function) {
    List<R> results = new ArrayList<>();
    gathered = (List<@Nullable Object>) results;
    gatherer = (Function<Object, ?>) function;
    entering(type).read(root);
    return Collections.unmodifiableList(results);
  }

  /** From an enter rule: leaves out the children of its result. The exit rule still runs. */
  public final void skipChildren() {
    limit = INTERRUPTED;
  }

  /** From any rule: calls no further one. The changes made so far are kept. */
  public final void stop() {
    stopped = true;
    limit = INTERRUPTED;
    exitRule = null;
    exitAction = null;
  }

  /** Walks a tree whose rules change nothing, and so need no origin. */
  public final void read(TreeNode<?> root) {
    visit(root, 0);
  }

  /** Walks a tree, giving each rule its node's origin. */
  public final TreeNode<?> rewrite(TreeNode<?> root) {
    return run(root, 0, null);
  }

  /** As {@link #rewrite}, but the root itself is not offered to the rules. */
  public final TreeNode<?> rewriteBelow(TreeNode<?> root) {
    return run(root, 1, null);
  }

  /** Applies the exit rule to a node's children, and goes no further down. */
  public final TreeNode<?> rewriteChildren(TreeNode<?> node) {
    return run(node, EXIT, null);
  }

  /** Starts at the root if {@code depth} is zero, and otherwise at its children. */
  final TreeNode<?> run(TreeNode<?> root, int depth, @Nullable HookWalker hooked) {
    TreeNode<?> result;
    try (Scope opened = mayHaveOrigins || hooked != null ? Scope.open(hooked) : null) {
      scope = mayHaveOrigins ? opened : null;
      result = depth == 0 ? asNode(visit(root, 0), root) : mapChildren(root, depth);
    }
    if (result == null) {
      throw new TreeException(
          "Cannot replace the root, "
              + root.treeNodeType().simpleName()
              + ": expected a node, but got null. To decline, a rule returns its argument.");
    }
    return result;
  }

  /**
   * Walks one subtree. A rule's null is passed up, for the parent to name the slot. This is in one
   * piece so that HotSpot finds it too long to inline: a copy for each slot of each record would
   * flood the instruction cache.
   */
  @Override
  public @Nullable Object visit(@Nullable TreeNode<?> child, int depth) {
    TreeNode<?> node = child;
    if (node == null || depth > limit) {
      if (node == null || stopped) {
        return node;
      }
      if (deep == null) {
        deep = new DeepWalk(this);
      }
      return deep.walk(node);
    }
    boolean goesDown = depth >= 0;
    if (entering && depth != EXIT) {
      if (enterAction != null) {
        enterAction.accept(node);
        if (goesDown && exitAction == null && !nodesDispatch) {
          // All that foreach needs, which saves it a tenth of its time.
          mapChildren(node, depth + 1);
          return node;
        }
      } else if (enterType == null || enterType.isInstance(node)) {
        if (enterRule != null) {
          if (scope != null) {
            scope.originOf(node);
          }
          Object replacement = enterRule.apply(node);
          goesDown = goesDown && descends();
          if (replacement == null) {
            return null;
          } else if (replacement != node) {
            node = (TreeNode<?>) replacement;
          }
        } else if (gathered != null) {
          gathered.add(gatherer == null ? node : gatherer.apply(node));
        } else if (sought != null && sought.test(node)) {
          found = node;
          stop();
        }
      }
    }
    if (goesDown) {
      node = nodesDispatch ? node.treeMapChildren(this, depth + 1) : mapChildren(node, depth + 1);
    } else if (depth == ENTER) {
      return node;
    }
    if (exitRule != null && (exitType == null || exitType.isInstance(node))) {
      if (scope != null) {
        scope.originOf(node);
      }
      return exitRule.apply(node);
    } else if (exitAction != null) {
      exitAction.accept(node);
    }
    return node;
  }

  static @Nullable TreeNode<?> asNode(@Nullable Object result, TreeNode<?> original) {
    return result == original ? original : (TreeNode<?>) result;
  }

  /** Makes a node's origin the current one, and returns the node. */
  protected final <T> T at(T node) {
    if (scope != null) {
      scope.originOf(node);
    }
    return node;
  }

  /** Returns whether to go into the node just entered, and forgets a request to skip. */
  final boolean descends() {
    if (limit != INTERRUPTED) {
      return true;
    }
    limit = stopped ? INTERRUPTED : RECURSION_LIMIT;
    return false;
  }

  /** The step down on the explicit stack. */
  @Nullable TreeNode<?> enterDeep(TreeNode<?> node) {
    return entering ? asNode(visit(node, ENTER), node) : node;
  }

  /** The step up on the explicit stack. */
  @Nullable TreeNode<?> exitDeep(TreeNode<?> node) {
    return exitRule == null && exitAction == null ? node : asNode(visit(node, EXIT), node);
  }
}
