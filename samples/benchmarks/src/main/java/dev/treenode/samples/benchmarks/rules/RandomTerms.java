package dev.treenode.samples.benchmarks.rules;

import dev.treenode.samples.benchmarks.rules.Term.*;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded trees of about a given size: a body that no rule changes, with matches planted in it. */
final class RandomTerms {
  /** How often a rule fires, and how often it has a node of its class to look at. */
  enum Matches {
    /** About one node in six is rewritten. */
    COMMON(0.2, 1),
    /** The same classes, but about one node in 500 is rewritten. */
    RARE(0.0022, 1),
    /** As rare, and some rule takes the class of only about one node in 100. */
    SPARSE(0.0012, 0.006);

    private final double planted;
    private final double ruled;

    Matches(double planted, double ruled) {
      this.planted = planted;
      this.ruled = ruled;
    }
  }

  private static final int FOREST_NODES = 200_000;
  private static final List<String> NAMES = List.of("a", "b", "id", "qty", "price");

  private final Random random = new Random(6);
  private final Matches matches;

  private RandomTerms(Matches matches) {
    this.matches = matches;
  }

  /** Returns enough trees that the branch predictor cannot learn them. */
  static List<Term> forest(int size, Matches matches) {
    RandomTerms terms = new RandomTerms(matches);
    return Stream.generate(() -> terms.tree(size)).limit(FOREST_NODES / size).toList();
  }

  /** Returns a tree in which some leaves, evenly spread, are the only concatenations. */
  static Term withConcatenations(int size, int count) {
    Term tree = new RandomTerms(Matches.RARE).tree(size);
    int step = tree.collect(Var.class).size() / count;
    int[] seen = {0};
    return tree.transformUp(Var.class, v -> ++seen[0] % step == 0 ? new Concat(v, new Lit(7)) : v);
  }

  private Term tree(int size) {
    if (size >= 3 && random.nextDouble() < matches.planted * 2) {
      return planted(size);
    }
    boolean ruled = random.nextDouble() < matches.ruled;
    if (size <= 1) {
      return ruled ? new Var(NAMES.get(random.nextInt(NAMES.size()))) : literal();
    } else if (!ruled) {
      // Odd sizes, since there is no unary node here to make up an even one.
      int left = 1 + 2 * random.nextInt(Math.max(1, (size - 1) / 2));
      return new Concat(tree(left), tree((size - 1 - left) | 1));
    }
    int choice = random.nextInt(size == 2 ? 3 : size == 3 ? 10 : 12);
    return switch (choice) {
      case 0 -> new Neg(plain(size - 1));
      case 1 -> new Not(plain(size - 1));
      case 2 -> new Abs(plain(size - 1));
      case 10, 11 -> ternary(choice, size - 1);
      default -> binary(choice - 3, size - 1);
    };
  }

  /**
   * Returns a tree whose root is no literal and no unary node, which a parent's rule could match.
   */
  private Term plain(int size) {
    return size < 2
        ? new Var("x")
        : size == 2 ? new Call("f", List.of(tree(1))) : binary(random.nextInt(7), size - 1);
  }

  private Term binary(int operator, int size) {
    int leftSize = 1 + random.nextInt(size - 1);
    Term left = tree(leftSize);
    Term right = size - leftSize == 1 && random.nextBoolean() ? literal() : tree(size - leftSize);
    return switch (operator) {
      case 0 -> new Add(left, right);
      case 1 -> new Sub(left, right);
      case 2 -> new Mul(left, right);
      case 3 -> new Div(left, right);
      case 4 -> new And(left, right);
      case 5 -> new Or(left, right);
      default -> new Less(left, right);
    };
  }

  private Term ternary(int choice, int size) {
    int first = 1 + random.nextInt(size - 2);
    int second = 1 + random.nextInt(size - first - 1);
    List<Term> parts = List.of(plain(first), tree(second), tree(size - first - second));
    return choice == 10 ? new If(parts.get(0), parts.get(1), parts.get(2)) : new Call("f", parts);
  }

  /** Returns a match for one of the rules. None drops more than a leaf. */
  private Term planted(int size) {
    Term x = tree(size - 2);
    return switch (random.nextInt(20)) {
      case 0 -> new Call("abs", List.of(new Neg(x)));
      case 1 -> new Call("coalesce", List.of(new Abs(x)));
      case 2 -> new Neg(new Neg(x));
      case 3 -> new Not(new Not(x));
      case 4 -> new Abs(new Abs(x));
      case 5 -> new Add(x, constant(0));
      case 6 -> new Add(constant(0), x);
      case 7 -> new Sub(x, constant(0));
      case 8 -> new Sub(constant(0), x);
      case 9 -> new Mul(x, constant(1));
      case 10 -> new Mul(new Var("one"), x);
      case 11 -> new Mul(x, constant(-1));
      case 12 -> new Div(x, constant(1));
      case 13 -> new And(x, constant(true));
      case 14 -> new And(constant(true), x);
      case 15 -> new Or(x, constant(false));
      case 16 -> new Or(constant(false), x);
      case 17 -> new If(constant(true), x, literal());
      case 18 -> new If(constant(false), literal(), x);
      default -> new If(new Not(new Var("x")), x, literal());
    };
  }

  /** Returns a constant that may first have to be folded, so that one rule leads to another. */
  private Term constant(int value) {
    return switch (random.nextInt(24)) {
      case 0 -> new Neg(new Lit(-value));
      case 1 -> new Add(new Lit(value - 5), new Abs(new Lit(5)));
      case 2 -> new Sub(new Lit(value + 5), new Lit(5));
      case 3 -> new Div(new Mul(new Lit(value), new Lit(3)), new Lit(3));
      default -> new Lit(value);
    };
  }

  private Term constant(boolean value) {
    return switch (random.nextInt(12)) {
      case 0 -> new Not(new Bool(!value));
      case 1 -> new Less(new Lit(3), new Lit(value ? 4 : 2));
      default -> new Bool(value);
    };
  }

  private Term literal() {
    return new Lit(2 + random.nextInt(98));
  }
}
