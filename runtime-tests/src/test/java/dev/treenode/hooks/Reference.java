package dev.treenode.hooks;

import dev.treenode.hooks.Code.Add;
import dev.treenode.hooks.Code.Block;
import dev.treenode.hooks.Code.Let;
import dev.treenode.hooks.Code.Once;
import dev.treenode.hooks.Code.Paren;
import dev.treenode.hooks.Code.Strip;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The manual's order of hooks as plain recursion, which uses nothing of the library. */
final class Reference {
  private static final List<Class<? extends Code>> NARROWEST_FIRST = new ArrayList<>(Script.TYPES);

  static {
    Collections.reverse(NARROWEST_FIRST);
  }

  private final Script script;

  Reference(Script script) {
    this.script = script;
  }

  Code turn(Code original, boolean withChildren) {
    Set<Class<?>> entered = new HashSet<>();
    Set<Class<?>> left = new HashSet<>();
    Code node = original;
    for (Class<?> type; !script.stopped && (type = nextToEnter(node, entered)) != null; ) {
      entered.add(type);
      Code result = script.enter(type, node);
      for (Class<?> open : NARROWEST_FIRST) {
        if (!script.stopped
            && entered.contains(open)
            && open.isInstance(node)
            && !open.isInstance(result)
            && left.add(open)) {
          script.exit(open, node);
        }
      }
      node = result;
    }
    boolean descends = withChildren && !script.skipping;
    script.skipping = false;
    List<Code> children = new ArrayList<>();
    boolean changed = false;
    for (Code child : descends ? children(node) : List.<Code>of()) {
      children.add(turn(child, true));
      changed |= children.get(children.size() - 1) != child;
    }
    Code rebuilt = changed ? rebuild(node, children) : node;
    boolean fromBelow = changed && children.stream().anyMatch(child -> holds(child, rebuilt));
    if (!fromBelow && rebuilt.getClass() == node.getClass()) {
      return leave(rebuilt, left, true);
    }
    leave(node, left, false);
    return fromBelow ? rebuilt : turn(rebuilt, false);
  }

  private static Class<?> nextToEnter(Code node, Set<Class<?>> entered) {
    return Script.TYPES.stream()
        .filter(type -> type.isInstance(node) && !entered.contains(type))
        .findFirst()
        .orElse(null);
  }

  private Code leave(Code node, Set<Class<?>> left, boolean counts) {
    Code result = node;
    for (Class<?> type : NARROWEST_FIRST) {
      if (!script.stopped
          && !left.contains(type)
          && type.isInstance(node)
          && type.isInstance(result)) {
        Code returned = script.exit(type, result);
        result = counts ? returned : result;
      }
    }
    return result;
  }

  /** Applies a rule bottom-up, to every node but those that a factory picks from below. */
  static Code up(Code node, UnaryOperator<Code> rule) {
    List<Code> old = children(node);
    List<Code> children = old.stream().map(child -> up(child, rule)).toList();
    if (IntStream.range(0, old.size()).allMatch(i -> old.get(i) == children.get(i))) {
      return rule.apply(node);
    }
    Code rebuilt = rebuild(node, children);
    return children.stream().anyMatch(child -> holds(child, rebuilt))
        ? rebuilt
        : rule.apply(rebuilt);
  }

  private static boolean holds(Code tree, Code node) {
    return tree == node || children(tree).stream().anyMatch(child -> holds(child, node));
  }

  private static List<Code> children(Code node) {
    if (node instanceof Add add) {
      return List.of(add.left(), add.right());
    } else if (node instanceof Block block) {
      return block.items();
    } else if (node instanceof Paren paren) {
      return List.of(paren.inside());
    } else if (node instanceof Let let) {
      return List.of(let.body());
    } else if (node instanceof Strip strip) {
      return List.of(strip.inside());
    }
    return node instanceof Once once ? List.of(once.inside()) : List.of();
  }

  private static Code rebuild(Code node, List<Code> children) {
    Code first = children.get(0);
    if (node instanceof Add) {
      return Add.of(first, children.get(1));
    } else if (node instanceof Block) {
      return new Block(children);
    } else if (node instanceof Paren) {
      return new Paren(first);
    }
    return node instanceof Let
        ? Let.of(first)
        : node instanceof Strip ? Strip.of(first) : Once.of(first);
  }
}
