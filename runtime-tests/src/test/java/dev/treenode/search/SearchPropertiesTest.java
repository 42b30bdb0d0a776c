package dev.treenode.search;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.search.Fixtures.A;
import static dev.treenode.search.Fixtures.ASSOCIATE;
import static dev.treenode.search.Fixtures.COMMUTE;
import static dev.treenode.search.Fixtures.COUNT_UP;
import static dev.treenode.search.Fixtures.DROP_ONE;
import static dev.treenode.search.Fixtures.FOLD;
import static dev.treenode.search.Fixtures.NEG_NEG;
import static dev.treenode.search.Fixtures.ROTATE;
import static dev.treenode.search.Fixtures.SHIFT;
import static dev.treenode.search.Fixtures.SWAP;
import static dev.treenode.search.Fixtures.joinMembers;
import static dev.treenode.search.Fixtures.joinOf;
import static dev.treenode.search.Fixtures.onLine;
import static dev.treenode.search.Fixtures.sum;

import dev.treenode.rules.Rule;
import dev.treenode.search.Expr.Add;
import dev.treenode.search.Expr.Arm;
import dev.treenode.search.Expr.Call;
import dev.treenode.search.Expr.Lit;
import dev.treenode.search.Expr.Match;
import dev.treenode.search.Expr.Mul;
import dev.treenode.search.Expr.Neg;
import dev.treenode.search.Expr.Scaled;
import dev.treenode.search.Expr.Shl;
import dev.treenode.search.Expr.Var;
import dev.treenode.search.Plan.Join;
import dev.treenode.search.Plan.Scan;
import dev.treenode.walk.Attribute;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;

/** Holds the search to references that share no code with it, on seeded random inputs. */
class SearchPropertiesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 300);

  /** Each of these can be undone by others, so a search and brute force have the same trees. */
  private static final List<Rule<Expr>> REVERSIBLE =
      List.of(
          COMMUTE,
          ASSOCIATE,
          SHIFT,
          Rule.bottomUp("Unshift", Shl.class, shl -> new Mul(shl.left(), new Lit(2))),
          Rule.bottomUp(
              "SignOut",
              Mul.class,
              m -> m.left() instanceof Neg n ? new Neg(new Mul(n.child(), m.right())) : m),
          Rule.bottomUp(
              "SignIn",
              Neg.class,
              n -> n.child() instanceof Mul m ? new Mul(new Neg(m.left()), m.right()) : n),
          Rule.bottomUp(
              "Reverse",
              Call.class,
              call ->
                  new Call(
                      call.name(),
                      List.of(call.args().get(2), call.args().get(1), call.args().get(0)))));

  private static final List<Rule<Expr>> SHRINKING = List.of(FOLD, DROP_ONE, NEG_NEG);

  @Test
  void itFindsTheCostThatBruteForceDoes() {
    int improved = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Expr input = tree(random, 1 + random.nextInt(8), seed % 2 == 0);
      var cost = costs(random);
      SearchResult<Expr> result = search(cost, REVERSIBLE, random).run(input);
      Set<Expr> reachable = reachable(input, REVERSIBLE);
      assertWithMessage("seed %s", seed).that(result.isComplete()).isTrue();
      assertWithMessage("seed %s", seed).that(reachable).contains(result.tree());
      assertWithMessage("seed %s", seed).that(result.cost()).isEqualTo(lowest(reachable, cost));
      assertWithMessage("seed %s", seed)
          .that(result.cost())
          .isEqualTo(result.tree().fold(cost::applyAsDouble));
      improved += result.tree() == input ? 0 : 1;
    }
    assertThat(improved).isGreaterThan(SEEDS / 4);
  }

  /** A search also runs a rule's steps backwards, so it may do better. */
  @Test
  void withCyclesItIsNoWorseAndKeepsTheValue() {
    List<Rule<Expr>> rules = new ArrayList<>(REVERSIBLE);
    rules.addAll(SHRINKING);
    int complete = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Expr input = tree(random, 1 + random.nextInt(8), seed % 2 == 0);
      var cost = costs(random);
      SearchResult<Expr> result = search(cost, rules, random).withCallLimit(20_000).run(input);
      assertWithMessage("seed %s", seed).that(value(result.tree())).isEqualTo(value(input));
      assertWithMessage("seed %s", seed)
          .that(result.cost())
          .isEqualTo(result.tree().fold(cost::applyAsDouble));
      if (result.isComplete()) {
        complete++;
        assertWithMessage("seed %s", seed)
            .that(result.cost())
            .isAtMost(lowest(reachable(input, rules), cost));
        assertWithMessage("seed %s: the rules used suffice", seed)
            .that(search(cost, result.rulesUsed(), random).run(input).cost())
            .isEqualTo(result.cost());
      }
    }
    assertThat(complete).isGreaterThan(SEEDS * 9 / 10);
  }

  @Test
  void aStoppedSearchIsTheSameEveryTime() {
    for (int seed = 0; seed < SEEDS / 10; seed++) {
      List<String> runs = new ArrayList<>();
      for (int run = 0; run < 2; run++) {
        Random random = new Random(seed);
        SearchResult<Expr> result =
            search(costs(random), REVERSIBLE, random)
                .rule(COUNT_UP)
                .withMemberLimit(300)
                .run(tree(random, 20, true));
        runs.add(
            result.tree().treeString() + result.toDot() + result.counts() + result.rulesUsed());
      }
      assertThat(runs.get(1)).isEqualTo(runs.get(0));
    }
  }

  @Test
  void itFindsTheJoinOrderThatDynamicProgrammingDoes() {
    for (int seed = 0; seed < SEEDS / 5; seed++) {
      Random random = new Random(seed);
      int tables = 2 + seed % 6;
      double[] rows = random.ints(1 << tables, 1, 1000).asDoubleStream().toArray();
      double[] best = new double[1 << tables];
      for (int set = 1; set < best.length; set++) {
        best[set] = Integer.bitCount(set) == 1 ? 0 : Double.MAX_VALUE;
        for (int left = (set - 1) & set; left > 0; left = (left - 1) & set) {
          best[set] = Math.min(best[set], best[left] + best[set - left] + rows[set] + rows[left]);
        }
      }
      // The fixture's scans have a bit each for their rows.
      Attribute<Plan, Integer> set =
          Attribute.define(
              (plan, self) ->
                  plan instanceof Join j
                      ? self.of(j.left()) | self.of(j.right())
                      : (int) ((Scan) plan).rows());
      Search<Plan> search =
          Search.withCost(
              (node, children) ->
                  node instanceof Join j
                      ? rows[set.of(j)] + rows[set.of(j.left())] + sum(children)
                      : 0);
      search =
          random.nextBoolean()
              ? search.rule(ROTATE).rule(SWAP)
              : search.rule(SWAP, List.of()).rule(ROTATE, List.of(PlanSlots.JOIN_LEFT));
      SearchResult<Plan> result = search.run(joinOf(tables));
      assertWithMessage("seed %s", seed).that(result.cost()).isEqualTo(best[best.length - 1]);
      assertThat(result.tree().collect(Scan.class))
          .containsExactlyElementsIn(joinOf(tables).collect(Scan.class));
      assertThat(result.groupCount()).isEqualTo(best.length - 1);
      assertThat(result.memberCount()).isEqualTo(joinMembers(tables));
    }
  }

  /** The rules come in any order, and some look further than they need to. */
  private static Search<Expr> search(
      ToDoubleBiFunction<Expr, List<Double>> cost, List<? extends Rule<?>> rules, Random random) {
    List<Rule<?>> shuffled = new ArrayList<>(rules);
    Collections.shuffle(shuffled, random);
    Search<Expr> search = Search.withCost(cost);
    for (Rule<?> rule : shuffled) {
      search = search.rule(rule, random.nextInt(5) == 0 ? 2 : 1);
    }
    return search;
  }

  /** Each class has a cost, which may be zero, and a weight for its first child. */
  private static ToDoubleBiFunction<Expr, List<Double>> costs(Random random) {
    int[] weights = random.ints(64, 0, 4).toArray();
    return (node, children) -> {
      int kind = node.nodeName().hashCode() & 31;
      return weights[kind]
          + sum(children)
          + (children.isEmpty() ? 0 : weights[32 + kind] * children.get(0));
    };
  }

  private static Expr tree(Random random, int size, boolean withOrigins) {
    return onLine(
        withOrigins ? 1 + random.nextInt(1000) : 1,
        () -> {
          if (size <= 1) {
            return random.nextBoolean()
                ? new Lit(1 + random.nextInt(2))
                : new Var(random.nextBoolean() ? "a" : "b");
          }
          int split = 1 + random.nextInt(size - 1);
          Expr left = tree(random, split, withOrigins);
          Expr right = tree(random, size - split, withOrigins);
          return switch (random.nextInt(10)) {
            case 0 -> new Neg(tree(random, size - 1, withOrigins));
            case 1 -> new Call("sum", List.of(left, A, right));
            case 2 -> new Match(List.of(new Arm("arm", left, right)));
            case 3 -> new Scaled(new Mul(left, new Lit(1 + random.nextInt(2))), right);
            case 4 -> new Mul(left, right);
            case 5, 6 ->
                new Mul(tree(random, size - 1, withOrigins), new Lit(1 + random.nextInt(2)));
            default -> new Add(left, right);
          };
        });
  }

  private static long value(Expr tree) {
    return tree.<Long>fold(
        (node, values) -> {
          if (node instanceof Lit lit) {
            return (long) lit.value();
          } else if (node instanceof Var variable) {
            return 1009L * variable.name().hashCode();
          } else if (node instanceof Neg) {
            return -values.get(0);
          } else if (node instanceof Shl) {
            return values.get(0) << values.get(1);
          }
          return values.stream()
              .reduce(node instanceof Mul ? (a, b) -> a * b : Long::sum)
              .orElseThrow();
        });
  }

  private static double lowest(Set<Expr> trees, ToDoubleBiFunction<Expr, List<Double>> cost) {
    return trees.stream()
        .mapToDouble(tree -> tree.<Double>fold(cost::applyAsDouble))
        .min()
        .orElseThrow();
  }

  private static Set<Expr> reachable(Expr input, List<Rule<Expr>> rules) {
    Set<Expr> seen = new HashSet<>(Set.of(input));
    List<Expr> found = new ArrayList<>(seen);
    for (int i = 0; i < found.size(); i++) {
      steps(found.get(i), rules).stream().filter(seen::add).forEach(found::add);
    }
    return seen;
  }

  /** Returns what one rule at one place can make of a tree. */
  private static List<Expr> steps(Expr tree, List<Rule<Expr>> rules) {
    List<Expr> results = new ArrayList<>();
    for (Rule<Expr> rule : rules) {
      if (rule.type().isInstance(tree)) {
        results.add((Expr) rule.offerLocally(tree.treeNodeRoot().type(), tree));
      }
    }
    for (int i = 0; i < tree.children().size(); i++) {
      Expr old = tree.children().get(i);
      // A subtree may pass through classes that do not fit its slot, on its way to one that does.
      boolean narrow = tree instanceof Scaled && i == 0;
      for (Expr child : narrow ? reachable(old, rules) : steps(old, rules)) {
        List<Expr> children = new ArrayList<>(tree.children());
        children.set(i, child);
        if (!narrow || child instanceof Mul) {
          results.add(tree.withNewChildren(children));
        }
      }
    }
    return results;
  }
}
