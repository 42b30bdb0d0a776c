package dev.treenode.hooks;

import dev.treenode.hooks.Code.Add;
import dev.treenode.hooks.Code.Block;
import dev.treenode.hooks.Code.Let;
import dev.treenode.hooks.Code.Num;
import dev.treenode.hooks.Code.Once;
import dev.treenode.hooks.Code.Paren;
import dev.treenode.hooks.Code.Strip;
import dev.treenode.hooks.Code.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Hooks that choose at random, and so choose alike only when they are called alike. */
final class Script {
  /** The types that may have hooks, from the widest. */
  static final List<Class<? extends Code>> TYPES =
      List.of(
          Code.class,
          Code.Leaf.class,
          Code.Scope.class,
          Var.class,
          Block.class,
          Let.class,
          Add.class,
          Once.class);

  final List<String> log = new ArrayList<>();
  final List<Class<?>> entered = new ArrayList<>();
  final List<Class<?>> exited = new ArrayList<>();
  boolean skipping;
  boolean stopped;

  private final Random random;

  Script(long seed) {
    random = new Random(~seed);
    for (Class<?> type : TYPES) {
      if (random.nextInt(3) > 0) {
        entered.add(type);
      }
      if (random.nextInt(3) > 0) {
        exited.add(type);
      }
    }
  }

  /** Returns a tree that at times lies below the depth to which a pass recurses. */
  static Code tree(long seed) {
    Random random = new Random(seed);
    Code tree = tree(random, 5);
    for (int i = random.nextInt(3) == 0 ? 62 : 0; i > 0; i--) {
      tree = new Paren(tree);
    }
    return tree;
  }

  private static Code tree(Random random, int levels) {
    return switch (levels == 0 ? random.nextInt(2) : 2 + random.nextInt(8)) {
      case 0 -> new Num(random.nextInt(3));
      case 1 -> new Var("v" + random.nextInt(3));
      case 2 -> new Paren(new Paren(tree(random, levels - 1)));
      case 3 -> new Block(List.of(tree(random, levels - 1), tree(random, levels / 2)));
      case 4 -> new Let(tree(random, levels - 1));
      case 5 -> new Strip(tree(random, levels - 1));
      case 6 -> new Once(tree(random, levels - 1));
      default -> new Add(tree(random, levels - 1), tree(random, levels / 2));
    };
  }

  Code enter(Class<?> type, Code node) {
    if (!entered.contains(type)) {
      return node;
    }
    skipping |= !(node instanceof Paren) && random.nextInt(40) == 0;
    return choose("+", type, node, 12);
  }

  Code exit(Class<?> type, Code node) {
    return exited.contains(type) ? choose("-", type, node, 5) : node;
  }

  private Code choose(String direction, Class<?> type, Code node, int oneIn) {
    log.add(direction + type.getSimpleName() + " " + node.hashCode());
    if (node instanceof Paren) {
      return node;
    }
    stopped = random.nextInt(400) == 0;
    if (random.nextInt(oneIn) > 0) {
      return node;
    }
    return random.nextInt(4) == 0 && direction.equals("-")
        ? new Once(node)
        : tree(random, random.nextInt(2));
  }
}
