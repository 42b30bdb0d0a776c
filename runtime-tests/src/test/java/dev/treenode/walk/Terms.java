package dev.treenode.walk;

import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Arm;
import dev.treenode.walk.Term.Bag;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.In;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Match;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Builds the trees that these tests walk. */
final class Terms {
  static final Var X = new Var("x");
  static final Var Y = new Var("y");

  private Terms() {}

  static Num num(int value) {
    return new Num(value);
  }

  static Call call(String name, Term... args) {
    return new Call(name, List.of(args));
  }

  static Term wrap(Term leaf, int times, UnaryOperator<Term> wrapper) {
    Term term = leaf;
    for (int i = 0; i < times; i++) {
      term = wrapper.apply(term);
    }
    return term;
  }

  /** Returns a tree of 2^60 leaves, made of 61 objects. */
  static Term doubled(Term leaf) {
    return wrap(leaf, 60, term -> new Add(term, term));
  }

  /** Returns a bushy tree that, for half of the seeds, straddles the walker's recursion limit. */
  static Term random(long seed) {
    Random random = new Random(seed);
    Term spine = wrap(bush(random, 4), random.nextBoolean() ? 0 : 58 + random.nextInt(8), Neg::new);
    return call("root", bush(random, 3), spine, bush(random, 2));
  }

  private static Term bush(Random random, int height) {
    int h = height - 1;
    return switch (random.nextInt(height <= 0 ? 2 : 9)) {
      case 0 -> num(random.nextInt(4));
      case 1 -> new Var(name(random));
      case 2, 3 -> new Add(bush(random, h), bush(random, h));
      case 4 -> new Let(name(random), bush(random, h), bush(random, h));
      case 5 -> new Call(name(random), bushes(random, h, h == 0 ? 12 : 4));
      case 6 ->
          new Match(
              bush(random, h),
              bushes(random, h, 3).stream()
                  .map(body -> new Arm(name(random), random.nextBoolean() ? null : num(1), body))
                  .toList(),
              bushes(random, h, 2).stream().findFirst());
      case 7 ->
          new In(new Query.Filter(bushes(random, h, 3), new Query.Table("t")), bush(random, h));
      default ->
          new Bag(
              bushes(random, h, 3).toArray(Term[]::new),
              new TreeMap<>(Map.of("p", bush(random, 0), "q", bush(random, 0))),
              List.of(bushes(random, 0, 3), Arrays.asList(null, bush(random, h))),
              Map.entry(bush(random, 0), bush(random, 0)));
    };
  }

  private static List<Term> bushes(Random random, int height, int fewerThan) {
    List<Term> terms = new ArrayList<>();
    for (int i = random.nextInt(fewerThan); i > 0; i--) {
      terms.add(bush(random, height));
    }
    return terms;
  }

  private static String name(Random random) {
    return random.nextBoolean() ? "x" : "y";
  }

  /** Returns {@code match x { a if 1 -> 2; b -> 3; else 4 }}. */
  static Match match() {
    return new Match(
        X, List.of(new Arm("a", num(1), num(2)), new Arm("b", null, num(3))), Optional.of(num(4)));
  }

  /** Returns {@code t where 1 and y in (u where 2)}. */
  static Query nestedQuery() {
    Query inner = new Query.Filter(List.of(num(2)), new Query.Table("u"));
    return new Query.Filter(List.of(num(1), new In(inner, Y)), new Query.Table("t"));
  }
}
