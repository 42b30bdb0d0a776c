package dev.treenode.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.treenode.Meta;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Builds trees for tests. */
final class Trees {
  /** Puts a small tree wholly in the recursion, across the hand-over, and across stack segments. */
  static final List<Integer> DEPTHS_AROUND_THE_HAND_OVER =
      List.of(0, 62, 63, 64, 65, 66, 79, 80, 81, 144);

  private Trees() {}

  static Expr chain(int levels, Expr bottom) {
    Expr tree = bottom;
    for (int i = 0; i < levels; i++) {
      tree = new Expr.Neg(tree);
    }
    return tree;
  }

  /** Returns a random tree with every kind of slot, somewhere around the hand-over. */
  static Expr random(long seed) {
    Random random = new Random(seed);
    int above = random.nextBoolean() ? 0 : 56 + random.nextInt(28);
    Expr tree = random(random, 4);
    return new Expr.Add(
        chain(above, tree), random.nextBoolean() ? tree : chain(above, random(random, 2)));
  }

  private static Expr random(Random random, int height) {
    Supplier<Expr> child = () -> random(random, height - 1);
    Supplier<List<Expr>> some = () -> Stream.generate(child).limit(random.nextInt(4)).toList();
    Supplier<Optional<Expr>> maybe =
        () -> random.nextBoolean() ? Optional.of(child.get()) : Optional.empty();
    return switch (random.nextInt(height == 0 ? 4 : 20)) {
      case 0, 1 -> new Expr.Lit(random.nextInt(4));
      case 2 -> new Expr.Var("v" + random.nextInt(2));
      case 3 -> random.nextInt(2) == 0 ? Expr.Constant.NULL : Expr.Constant.DEFAULT;
      case 4 -> new Expr.Neg(random.nextInt(8) == 0 ? null : child.get());
      case 5 -> new Expr.Call("f", some.get());
      case 6 -> new Expr.Call("nulls", Arrays.asList(child.get(), null, child.get()));
      case 7 -> new Expr.Call("linked", linked(some.get()));
      case 8 -> new Expr.Let(new Expr.Var("x"), child.get(), maybe.get());
      case 9 ->
          new Expr.Case(
              some.get().stream().map(test -> new Expr.When(test, "w", child.get())).toList(),
              maybe.get().orElse(null));
      case 10 -> new Expr.Struct(named(some.get()));
      case 11 ->
          new Expr.Matrix(
              new Expr[][] {some.get().toArray(Expr[]::new), null, {child.get()}},
              new int[] {1, 2});
      case 12 ->
          new Expr.Pairs(some.get().stream().map(key -> Map.entry(key, maybe.get())).toList());
      case 13 -> new Expr.Mutable(new ArrayList<>(some.get()), named(some.get()));
      case 14 ->
          new Expr.Guava(ImmutableList.copyOf(some.get()), ImmutableMap.copyOf(named(some.get())));
      case 15 ->
          new Expr.Template(List.of(new Expr.Part.Text("t"), new Expr.Part.Hole(child.get())));
      case 16 -> new Expr.Quote(child.get(), some.get(), Double.NaN);
      case 17 ->
          new Expr.Subquery(
              new Plan.Filter(
                  child.get(), new Plan.Project(new Plan.ScanExec("t"), some.get(), Meta.NONE)),
              child.get());
      default -> new Expr.Add(child.get(), child.get());
    };
  }

  @SuppressWarnings("JdkObsolete") // A list without random access is the point.
  private static List<Expr> linked(List<Expr> elements) {
    return new LinkedList<>(elements);
  }

  @SuppressWarnings("NonApiType")
  private static LinkedHashMap<String, Expr> named(List<Expr> values) {
    LinkedHashMap<String, Expr> map = new LinkedHashMap<>();
    values.forEach(value -> map.put("k" + (9 - map.size()), value));
    return map;
  }
}
