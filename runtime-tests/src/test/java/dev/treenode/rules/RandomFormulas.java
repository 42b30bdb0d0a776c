package dev.treenode.rules;

import dev.treenode.TreeView;
import dev.treenode.rules.Formula.*;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Formulas, and rules for them. There are few distinct leaves, so that sets often collapse. */
final class RandomFormulas extends RandomRules<Formula> {
  private static final Span NOWHERE = new Span(0);

  private final List<Formula> made = new ArrayList<>();
  private final Map<String, Formula> table = new HashMap<>();
  private int counter;

  RandomFormulas(long seed) {
    super(seed);
  }

  @Override
  Formula tree() {
    Formula tree = tree(5);
    for (int i = random.nextInt(6) == 0 ? 80 : 0; i > 0; i--) {
      tree = random.nextBoolean() ? join(tree, tree(1)) : row(List.of(tree(0), tree));
    }
    return tree;
  }

  @Override
  Formula tree(int levels) {
    if (levels == 0) {
      return random.nextBoolean()
          ? new Num(random.nextInt(5), new Span(random.nextInt(2)))
          : new Name("v" + random.nextInt(3), random.nextInt(2));
    }
    Formula tree =
        switch (random.nextInt(10)) {
          case 0 -> made.isEmpty() ? tree(0) : made.get(random.nextInt(made.size()));
          case 1 -> new Any(new LinkedHashSet<>(trees(levels / 2)));
          case 2 -> weights(trees(levels / 2));
          case 3 -> row(trees(levels / 2));
          case 4, 5, 6 -> new Not(tree(levels - 1));
          default -> join(tree(levels - 1), tree(levels - 1));
        };
    if (levels < 4) {
      made.add(tree);
    }
    return tree;
  }

  private List<Formula> trees(int levels) {
    return Stream.generate(() -> tree(levels)).limit(random.nextInt(6)).toList();
  }

  private static Formula row(List<Formula> items) {
    return new Row(Chains.wrap(items));
  }

  private static Formula weights(Iterable<Formula> keys) {
    Map<Formula, Integer> weights = new LinkedHashMap<>();
    keys.forEach(key -> weights.put(key, 1));
    return new Weights(weights);
  }

  private static Formula num(int value) {
    return new Num(value, NOWHERE);
  }

  @Override
  Formula join(Formula left, Formula right) {
    return new Both(left, right, NOWHERE);
  }

  @Override
  Formula edit(Formula tree) {
    return view(tree).transformUp(Num.class, n -> n.value() == 0 ? tree(1) : n);
  }

  @Override
  TreeView<Formula> view(Formula tree) {
    return FormulaTrees.of(tree);
  }

  /** The records' own equality counts their metadata. */
  @Override
  Object contents(Formula tree) {
    return tree;
  }

  @Override
  Formula innermost(Formula tree, UnaryOperator<Object> step) {
    Formula node = view(tree).mapChildren(child -> innermost(child, step));
    // A factory may have made nodes of its own, which need rewriting too.
    Formula next = node == tree ? (Formula) step.apply(node) : node;
    return next == tree ? tree : innermost(next, step);
  }

  @Override
  Rule<?> impure() {
    int k = random.nextInt(3);
    return switch (random.nextInt(5)) {
      case 0 -> rule(Num.class, n -> ++counter % 5 == k ? num(counter % 4) : n);
      case 1 -> rule(Name.class, n -> table.getOrDefault(n.text(), n));
      case 2 ->
          rule(
              Not.class,
              n -> {
                table.put("v" + k, num(++counter % 4));
                return n;
              });
      case 3 -> rule(Name.class, n -> new Name(n.text(), ++counter % (k + 1)));
      default -> rule(Num.class, n -> new Num(n.value(), new Span(1 - n.span().start())));
    };
  }

  @Override
  Rule<?> rule(int which) {
    int k = random.nextInt(4);
    return switch (which) {
      case 0 -> rule(Num.class, n -> n.value() == k + 1 ? new Num(k, n.span()) : n);
      case 1 -> rule(Name.class, n -> n.text().equals("v" + k) ? num(k + 1) : n);
      case 2 -> rule(Name.class, n -> n.uses() < k ? new Name(n.text(), n.uses() + 1) : n);
      case 3 -> rule(Both.class, n -> n.right() instanceof Num a && a.value() == k ? n.left() : n);
      case 4 -> rule(Any.class, n -> n.terms().size() == 1 ? n.terms().iterator().next() : n);
      case 5 ->
          rule(Weights.class, n -> n.weights().size() == k ? new Any(n.weights().keySet()) : n);
      case 6 ->
          rule(
              Row.class,
              n -> {
                List<Formula> items = Chains.unwrap(n.items());
                return items.size() > k + 1 ? row(items.subList(1, k + 2)) : n;
              });
      case 7 -> rule(Not.class, n -> n.operand() instanceof Both both ? both.right() : n);
      case 8 ->
          rule(
              Both.class,
              n -> n.span().start() < k ? new Both(n.left(), n.right(), new Span(k)) : n);
      case 9 ->
          rule(
              Both.class,
              n ->
                  n.left() instanceof Num ? join(/* left= */ n.right(), /* right= */ n.left()) : n);
      case 10 -> rule(Formula.class, n -> n instanceof Any any ? weights(any.terms()) : n);
      case 11 -> up(Name.class, n -> n.uses() == k ? new Not(n) : n);
      case 12 -> up(Not.class, n -> view(n).treeSize() == 3 + k ? join(n.operand(), n) : n);
      default -> make("whole", Both.class, n -> k == 0 ? new Not(n) : k == 1 ? n.left() : n);
    };
  }
}
