package dev.treenode.rules;

import static dev.treenode.rules.Fixtures.*;

import dev.treenode.TreeNode;
import dev.treenode.rules.Expr.*;
import dev.treenode.rules.Plan.Filter;
import dev.treenode.rules.Plan.Scan;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Seeded trees and rules. The rules keep, drop, move, copy and wrap parts of what they match. */
final class RandomRules {
  /** A summary of each firing. */
  final List<String> firings = new ArrayList<>();

  private final Random random;
  private final List<Expr> made = new ArrayList<>();
  private final IdentityHashMap<Rule, UnaryOperator<Object>> functions = new IdentityHashMap<>();

  RandomRules(long seed) {
    random = new Random(seed);
  }

  /** Returns a tree that is at times deeper than any recursion limit, or shares subtrees. */
  Expr tree() {
    int spine = random.nextInt(4) == 0 ? 110 : 1;
    return nest(spine, tree(5), below -> random.nextBoolean() ? add(below, tree(1)) : wrap(below));
  }

  Expr tree(int levels) {
    if (levels == 0) {
      return random.nextBoolean() ? lit(random.nextInt(7) - 2) : new Var("v" + random.nextInt(3));
    }
    Expr tree =
        switch (random.nextInt(9)) {
          case 0 -> tree(0);
          case 1 -> made.isEmpty() ? X : made.get(random.nextInt(made.size()));
          case 2 -> new Call("f", Stream.generate(() -> tree(levels / 3)).limit(width()).toList());
          case 3, 4 -> wrap(tree(levels - 1));
          default -> add(tree(levels - 1), tree(levels - 1));
        };
    if (levels < 4) {
      made.add(tree);
    }
    return tree;
  }

  private int width() {
    return random.nextInt(4) == 0 ? 12 : random.nextInt(4);
  }

  private Expr wrap(Expr child) {
    return switch (random.nextInt(5)) {
      case 0 -> new Unsigned(child);
      case 1 -> new Exists(new Filter(child, new Filter(tree(0), new Scan("t"))));
      default -> new Neg(child);
    };
  }

  /** Returns rules that have a normal form in any combination. */
  List<Rule> shrinking(int count) {
    return Stream.generate(() -> rule(random.nextInt(9))).limit(count).toList();
  }

  /** Returns rules that need not settle. */
  List<Rule> any(int count) {
    return Stream.generate(() -> rule(random.nextInt(14))).limit(count).toList();
  }

  /** Returns what the first of some shrinking rules to change a node makes of that node alone. */
  Object firstChange(List<Rule> rules, Object node) {
    return rules.stream()
        .map(rule -> functions.get(rule).apply(node))
        .filter(result -> !result.equals(node))
        .findFirst()
        .orElse(node);
  }

  private Rule rule(int which) {
    int k = random.nextInt(5);
    return switch (which) {
      case 0 -> rule(Lit.class, n -> n.value() == k + 1 ? lit(k) : n);
      case 1 -> rule(Var.class, n -> n.name().equals("v" + k) ? lit(-k) : n);
      case 2 -> rule(Neg.class, n -> n.child() instanceof Neg inner ? inner.child() : n);
      case 3 -> rule(Add.class, n -> n.right().equals(lit(k)) ? n.left() : n);
      case 4 ->
          rule(
              Neg.class,
              n -> n.child() instanceof Add a && k == 0 ? add(new Neg(a.left()), a.right()) : n);
      case 5 ->
          rule(
              Call.class,
              n -> n.args().size() > 2 * k ? new Call("g", n.args().subList(1, 2 * k + 1)) : n);
      case 6 ->
          rule(
              Filter.class,
              (Filter n) ->
                  n.child() instanceof Filter inner
                      ? new Filter(add(n.condition(), inner.condition()), inner.child())
                      : n);
      case 7 -> rule(Expr.class, n -> n.treeHeight() == 6 + k ? farBelow(n) : n);
      case 8 -> rule(Add.class, n -> n.left() instanceof Var ? add(n.left(), n.right()) : n);
      case 9 -> rule(Add.class, n -> n.right() instanceof Lit ? add(n.right(), n.left()) : n);
      case 10 ->
          rule(Expr.class, n -> n instanceof Exists ? n.transformAllUp(Var.class, v -> X) : n);
      case 11 -> up(Lit.class, n -> n.value() == k ? add(n, n) : n);
      case 12 -> up(Neg.class, n -> n.child() instanceof Var ? new Unsigned(n) : n);
      default -> Rule.wholeTree("Whole", Expr.class, n -> k == 0 ? new Neg(n) : NEGATE.apply(n));
    };
  }

  private static Expr farBelow(Expr node) {
    return node.preOrder().filter(below -> below.treeHeight() == 2).findFirst().orElseThrow();
  }

  private <M extends TreeNode<M>, T extends M> Rule rule(Class<T> type, Function<T, M> function) {
    Rule rule =
        random.nextBoolean() ? up(type, function) : Rule.topDown("D", type, logged(function));
    functions.put(rule, node -> type.isInstance(node) ? function.apply(type.cast(node)) : node);
    return rule;
  }

  private <M extends TreeNode<M>, T extends M> Rule up(Class<T> type, Function<T, M> function) {
    return Rule.bottomUp("U", type, logged(function));
  }

  private <M extends TreeNode<M>, T extends M> Function<T, M> logged(Function<T, M> function) {
    return node -> {
      M result = function.apply(node);
      if (result != node) {
        firings.add(node.nodeName() + node.treeSize() + " to " + result.simpleString());
      }
      return result;
    };
  }
}
