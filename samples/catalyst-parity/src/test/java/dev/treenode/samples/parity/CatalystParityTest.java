package dev.treenode.samples.parity;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNode;
import dev.treenode.samples.parity.spark.Spark;
import dev.treenode.samples.parity.spark.Twin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Runs the same operation on a tree of records and on its twin in the real Catalyst. */
class CatalystParityTest {
  private static final String SEED = "1";
  private static final int TRIES = 300;
  private static final int MAX_TREES = 200;

  /** A seeded rule that notes what it is offered. Two of them agree while their inputs do. */
  private static final class Rule<R> implements Function<Node, R> {
    final List<Node> offered = new ArrayList<>();
    private final RandomTrees random;
    private final BiFunction<RandomTrees, Node, R> body;

    Rule(long seed, BiFunction<RandomTrees, Node, R> body) {
      this.random = new RandomTrees(~seed, false);
      this.body = body;
    }

    @Override
    public R apply(Node node) {
      offered.add(node);
      return body.apply(random, node);
    }
  }

  private static Node tree(long seed) {
    RandomTrees random = new RandomTrees(seed, false);
    return seed % 10 == 0 ? random.deepTree() : random.tree(6);
  }

  @Property(seed = SEED, tries = TRIES)
  void readsVisitTheSameNodesInTheSameOrder(@ForAll long seed) {
    Node tree = tree(seed);
    Twins twins = new Twins();
    Twin twin = twins.of(tree);
    List<Node> ours = new ArrayList<>();
    List<Twin> theirs = new ArrayList<>();

    tree.foreach(ours::add);
    Spark.foreach(twin, theirs::add);
    tree.foreachUp(ours::add);
    Spark.foreachUp(twin, theirs::add);
    ours.addAll(tree.collectLeaves());
    theirs.addAll(Spark.leaves(twin));
    Optional<Node> found = tree.find(node -> ours.add(node) && node.children().size() == 3);

    assertThat(found.map(twins::of))
        .isEqualTo(Spark.find(twin, node -> theirs.add(node) && node.children().size() == 3));
    assertThat(twins.of(ours)).isEqualTo(theirs);
    assertThat(tree.treeHeight()).isEqualTo(twin.height());
  }

  @Property(seed = SEED, tries = TRIES)
  void transformsOfferTheSameNodesAndGiveTheSameTree(@ForAll long seed, @ForAll boolean down) {
    Node tree = tree(seed);
    Twins twins = new Twins();
    Rule<Node> ours = new Rule<>(seed, RandomTrees::rewrite);
    Rule<Node> theirs = new Rule<>(seed, RandomTrees::rewrite);
    Function<Twin, Twin> sparkRule = twin -> twins.of(theirs.apply(twins.back(twin)));

    Node result = down ? tree.transformDown(ours) : tree.transformUp(ours);
    Twin expected =
        down ? Spark.down(twins.of(tree), sparkRule) : Spark.up(twins.of(tree), sparkRule);

    assertThat(ours.offered).isEqualTo(theirs.offered);
    assertThat(twins.of(result)).isEqualTo(expected);
  }

  @Property(seed = SEED, tries = TRIES)
  void alternativesComeInTheSameOrderFromTheSameRuleCalls(@ForAll long seed) {
    Node tree = new RandomTrees(seed, false).tree(4);
    Twins twins = new Twins();
    Rule<List<Node>> ours = new Rule<>(seed, RandomTrees::alternatives);
    Rule<List<Node>> theirs = new Rule<>(seed, RandomTrees::alternatives);

    List<Node> trees = tree.multiTransformDown(ours).limit(MAX_TREES).toList();
    List<Twin> expected =
        Spark.multi(twins.of(tree), twin -> twins.of(theirs.apply(twins.back(twin))), MAX_TREES);

    assertThat(twins.of(trees)).isEqualTo(expected);
    assertThat(ours.offered).isEqualTo(theirs.offered);
  }

  @Property(seed = SEED, tries = TRIES)
  void drawingAndNumberingAreTheSame(@ForAll long seed) {
    Node tree = tree(seed);
    Twins twins = new Twins();
    Twin twin = twins.of(tree);

    assertThat(tree.treeString()).isEqualTo(twin.treeString());
    assertThat(tree.numberedTreeString()).isEqualTo(twin.numberedTreeString());
    long lines = tree.treeString().lines().count();
    for (int number = 0; number < lines; number++) {
      assertThat(twins.of((TreeNode<?>) tree.apply(number))).isSameInstanceAs(twin.apply(number));
    }
  }

  @Property(seed = SEED, tries = TRIES)
  void jsonIsTheSameWhereCatalystLosesNothing(@ForAll long seed) {
    Node tree = new RandomTrees(seed, true).tree(4);
    Twin twin = new Twins().of(tree);

    assertThat(withoutPackages(tree.toJSON())).isEqualTo(withoutPackages(twin.toJSON()));
    assertThat(withoutPackages(tree.prettyJson())).isEqualTo(withoutPackages(twin.prettyJson()));
  }

  private static String withoutPackages(String json) {
    return json.replaceAll("dev\\.treenode\\.samples\\.parity\\.(spark\\.|Node\\$)?", "");
  }
}
