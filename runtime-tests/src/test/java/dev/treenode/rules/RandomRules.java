package dev.treenode.rules;

import dev.treenode.TreeView;
import dev.treenode.print.TreeDiff;
import dev.treenode.rules.index.Thresholds;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Seeded trees and rules of one family, and references for them that do not use the engine. */
abstract class RandomRules<N> {
  private record Parts(Class<?> type, String order, UnaryOperator<Object> function) {}

  /** A summary of each call. */
  final List<String> calls = new ArrayList<>();

  /** A summary of each firing. */
  final List<String> firings = new ArrayList<>();

  final Random random;
  private final IdentityHashMap<Rule<?>, Parts> parts = new IdentityHashMap<>();

  RandomRules(long seed) {
    random = new Random(seed);
  }

  /** Returns a tree that is at times deeper than any recursion limit, or shares subtrees. */
  abstract N tree();

  abstract N tree(int levels);

  abstract N join(N left, N right);

  /** Returns the tree with some of its leaves replaced. */
  abstract N edit(N tree);

  abstract TreeView<N> view(N tree);

  /** Returns a value that is equal for two trees just if they are, metadata included. */
  abstract Object contents(N tree);

  /** Returns what naive innermost rewriting makes of a tree. */
  abstract N innermost(N tree, UnaryOperator<Object> step);

  /** Returns one of fourteen pure rules. The first nine have a normal form in any combination. */
  abstract Rule<?> rule(int which);

  /** Returns a rule that counts, uses a table or changes only metadata. */
  abstract Rule<?> impure();

  /** Returns an executor whose sizes are at times so low that these small trees pass each. */
  static <N> RuleExecutor<N> executor(long seed, Batch... batches) {
    Random sizes = new Random(seed * 31);
    Thresholds low =
        new Thresholds(
            sizes.nextInt(3) * sizes.nextInt(3),
            sizes.nextInt(8),
            sizes.nextInt(3) * sizes.nextInt(60),
            sizes.nextInt(6),
            sizes.nextInt(40),
            sizes.nextInt(20),
            1 + sizes.nextInt(128));
    return RuleExecutor.of(batches)
        .with(options -> options.thresholds = seed % 4 == 0 ? Thresholds.DEFAULT : low);
  }

  /** Rules that copy may multiply a tree, which is then too slow for the references. */
  final boolean isSmall(N tree) {
    return view(tree).acrossFamilies().treeSize() < 3_000;
  }

  /** Returns rules that have a normal form in any combination. */
  final List<Rule<?>> shrinking(int count) {
    return Stream.<Rule<?>>generate(() -> rule(random.nextInt(9))).limit(count).toList();
  }

  /** Returns rules that need not settle. */
  final List<Rule<?>> any(int count) {
    return Stream.<Rule<?>>generate(() -> rule(random.nextInt(14))).limit(count).toList();
  }

  /** Returns rules of which half are impure. */
  final List<Rule<?>> halfImpure(int count) {
    return Stream.<Rule<?>>generate(
            () -> random.nextBoolean() ? rule(random.nextInt(14)) : impure())
        .limit(count)
        .toList();
  }

  /** Returns what naive rewrites make of a tree, repeated until they change nothing. */
  @SuppressWarnings("unchecked")
  final N repeated(List<Rule<?>> rules, int passes, N input) {
    N tree = input;
    for (int pass = 0; pass < passes; pass++) {
      N before = tree;
      for (Rule<?> rule : rules) {
        Parts each = parts.get(rule);
        tree =
            switch (each.order) {
              case "up" -> (N) NaiveRewrite.up(tree, each.type, each.function);
              case "down" -> (N) NaiveRewrite.down(tree, each.type, each.function);
              default -> each.type.isInstance(tree) ? (N) each.function.apply(tree) : tree;
            };
      }
      // Where elements of a set differ only in metadata, a diff decides which of them are a pair.
      if (contents(tree).equals(contents(before))
          && TreeDiff.includingMetadata(view(before), view(tree)).isEmpty()) {
        break;
      }
    }
    return tree;
  }

  /** Returns what the first of some shrinking rules to change a node makes of that node alone. */
  final Object firstChange(List<Rule<?>> rules, Object node) {
    return rules.stream()
        .map(parts::get)
        .map(rule -> rule.type.isInstance(node) ? rule.function.apply(node) : node)
        .filter(result -> !result.equals(node))
        .findFirst()
        .orElse(node);
  }

  final <T> Rule<?> rule(Class<T> type, Function<T, ?> function) {
    return make(random.nextBoolean() ? "up" : "down", type, function);
  }

  final <T> Rule<?> up(Class<T> type, Function<T, ?> function) {
    return make("up", type, function);
  }

  final <T> Rule<?> make(String order, Class<T> type, Function<T, ?> function) {
    int number = parts.size();
    UnaryOperator<Object> logged =
        node -> {
          Object result = function.apply(type.cast(node));
          calls.add(number + " " + anyView(node).simpleString());
          if (result != node) {
            firings.add(
                anyView(node).nodeName()
                    + anyView(node).treeSize()
                    + " to "
                    + anyView(result).simpleString());
          }
          return result;
        };
    Rule<Object> rule =
        switch (order) {
          case "up" -> Rule.bottomUp(order, type, logged);
          case "down" -> Rule.topDown(order, type, logged);
          default -> Rule.wholeTree(order, type, logged);
        };
    parts.put(rule, new Parts(type, order, logged));
    return rule;
  }

  @SuppressWarnings("unchecked")
  private TreeView<?> anyView(Object node) {
    return node instanceof TreeView<?> own ? own : view((N) node);
  }
}
