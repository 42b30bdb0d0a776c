package dev.treenode.rules;

import static dev.treenode.rules.Fixtures.*;

import dev.treenode.Tag;
import dev.treenode.TreeNode;
import dev.treenode.rules.Expr.*;
import dev.treenode.rules.Plan.Filter;
import dev.treenode.rules.Plan.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Seeded trees and rules. The rules keep, drop, move, copy and wrap parts of what they match. */
final class RandomRules {
  private static final Tag<Integer> LEVEL = new Tag<>("level", Integer.class);

  /** What a rule is made of, for references that do not use the engine. */
  private record Parts(Class<?> type, String order, UnaryOperator<Object> function) {}

  /** A summary of each call. */
  final List<String> calls = new ArrayList<>();

  /** A summary of each firing. */
  final List<String> firings = new ArrayList<>();

  private final Random random;
  private final List<Expr> made = new ArrayList<>();
  private final IdentityHashMap<Rule, Parts> parts = new IdentityHashMap<>();
  private final Map<String, Expr> table = new HashMap<>();
  private int counter;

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

  /** Returns rules of which half count, use a table or change only tags. */
  List<Rule> impure(int count) {
    return Stream.generate(() -> random.nextBoolean() ? rule(random.nextInt(14)) : impure())
        .limit(count)
        .toList();
  }

  private Rule impure() {
    int k = random.nextInt(3);
    return switch (random.nextInt(5)) {
      case 0 -> rule(Lit.class, n -> ++counter % 7 == k ? lit(counter % 5) : n);
      case 1 ->
          rule(
              Add.class,
              n -> ++counter % 11 == k ? add(/* left= */ n.right(), /* right= */ n.left()) : n);
      case 2 -> rule(Var.class, n -> table.getOrDefault(n.name(), n));
      case 3 ->
          rule(
              Neg.class,
              n -> {
                table.put("v" + k, lit(++counter % 3));
                return n;
              });
      default ->
          rule(
              Var.class,
              n ->
                  n.withMeta(
                      n.meta().withTag(LEVEL, Math.min(k, n.meta().tag(LEVEL).orElse(-1) + 1))));
    };
  }

  /** Returns what plain transforms make of a tree, repeated until they change nothing. */
  Expr repeated(List<Rule> rules, int passes, Expr input) {
    Expr tree = input;
    for (int pass = 0; pass < passes; pass++) {
      Expr before = tree;
      for (Rule rule : rules) {
        Parts each = parts.get(rule);
        tree =
            switch (each.order) {
              case "up" -> tree.transformAllUp(each.type, each.function);
              case "down" -> tree.transformAllDown(each.type, each.function);
              default -> (Expr) each.function.apply(tree);
            };
      }
      if (tree.equals(before) && tags(tree).equals(tags(before))) {
        break;
      }
    }
    return tree;
  }

  static List<?> tags(Expr tree) {
    return tree.collectAll(Var.class).stream().map(v -> v.meta().tags()).toList();
  }

  /** Returns what the first of some shrinking rules to change a node makes of that node alone. */
  Object firstChange(List<Rule> rules, Object node) {
    return rules.stream()
        .map(parts::get)
        .map(rule -> rule.type.isInstance(node) ? rule.function.apply(node) : node)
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
      default -> make("whole", Expr.class, n -> k == 0 ? new Neg(n) : NEGATE.apply(n));
    };
  }

  private static Expr farBelow(Expr node) {
    return node.preOrder().filter(below -> below.treeHeight() == 2).findFirst().orElseThrow();
  }

  private <M extends TreeNode<M>, T extends M> Rule rule(Class<T> type, Function<T, M> function) {
    return make(random.nextBoolean() ? "up" : "down", type, function);
  }

  private <M extends TreeNode<M>, T extends M> Rule up(Class<T> type, Function<T, M> function) {
    return make("up", type, function);
  }

  private <M extends TreeNode<M>, T extends M> Rule make(
      String order, Class<T> type, Function<T, M> function) {
    int number = parts.size();
    UnaryOperator<Object> logged =
        argument -> {
          T node = type.cast(argument);
          M result = function.apply(node);
          calls.add(number + " " + node.simpleString());
          if (result != node) {
            firings.add(node.nodeName() + node.treeSize() + " to " + result.simpleString());
          }
          return result;
        };
    Rule rule =
        switch (order) {
          case "up" -> Rule.bottomUp(order, type, logged);
          case "down" -> Rule.topDown(order, type, logged);
          default -> Rule.wholeTree(order, type, logged);
        };
    parts.put(rule, new Parts(type, order, logged));
    return rule;
  }
}
