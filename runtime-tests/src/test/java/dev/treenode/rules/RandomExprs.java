package dev.treenode.rules;

import static dev.treenode.rules.Fixtures.*;

import dev.treenode.Tag;
import dev.treenode.TreeView;
import dev.treenode.rules.Expr.*;
import dev.treenode.rules.Plan.Filter;
import dev.treenode.rules.Plan.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Expressions, and rules for them. The rules keep, drop, move, copy and wrap parts of what they
 * match.
 */
final class RandomExprs extends RandomRules<Expr> {
  private static final Tag<Integer> LEVEL = new Tag<>("level", Integer.class);

  private final List<Expr> made = new ArrayList<>();
  private final Map<String, Expr> table = new HashMap<>();
  private int counter;

  RandomExprs(long seed) {
    super(seed);
  }

  @Override
  Expr tree() {
    int spine = random.nextInt(4) == 0 ? 110 : 1;
    return nest(spine, tree(5), below -> random.nextBoolean() ? add(below, tree(1)) : wrap(below));
  }

  @Override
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

  @Override
  Expr join(Expr left, Expr right) {
    return add(left, right);
  }

  @Override
  Expr edit(Expr tree) {
    return tree.transformUp(Lit.class, lit -> lit.value() == 0 ? tree(1) : lit);
  }

  @Override
  TreeView<Expr> view(Expr tree) {
    return tree;
  }

  @Override
  Object contents(Expr tree) {
    return List.of(tree, tree.collectAll(Var.class).stream().map(v -> v.meta().tags()).toList());
  }

  @Override
  Rule<?> impure() {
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

  @Override
  Expr innermost(Expr tree, UnaryOperator<Object> step) {
    Expr node =
        tree.mapChildren(child -> innermost(child, step))
            .mapInnerChildren(Plan.class, plan -> innermost(plan, step));
    // Its constructor makes nodes of its own, which need rewriting too.
    if (node instanceof Expr.Unsigned && !node.equals(tree)) {
      return innermost(node, step);
    }
    Expr next = (Expr) step.apply(node);
    return next.equals(node) ? node : innermost(next, step);
  }

  private Plan innermost(Plan tree, UnaryOperator<Object> step) {
    Plan node =
        tree.mapChildren(child -> innermost(child, step))
            .mapInnerChildren(Expr.class, expr -> innermost(expr, step));
    Plan next = (Plan) step.apply(node);
    return next.equals(node) ? node : innermost(next, step);
  }

  @Override
  Rule<?> rule(int which) {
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
}
