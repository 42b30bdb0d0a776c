package dev.treenode.samples.benchmarks.trees;

import dev.treenode.TreeNode;
import dev.treenode.samples.sql.Expr;
import dev.treenode.samples.sql.Optimiser;
import dev.treenode.samples.sql.Plan;
import dev.treenode.samples.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Copies, in a random order, of the SQL sample's example queries as parsed and as optimised. Peers
 * get trees of the same shapes, made of their nine node types.
 */
enum SqlForest implements Forest {
  /** Whole plans, with their expressions and subqueries. */
  PLANS,
  /** The conditions of filters and joins, which are of one family. */
  CONDITIONS;

  /** The style of the sample's own nodes. */
  static final String STYLE = "sql";

  @Override
  public String label() {
    return "sql-" + name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Model<?> model(String style) {
    return style.equals(STYLE) ? new SqlModel(this == PLANS) : Input.USUAL.model(style);
  }

  @Override
  public <T> List<T> trees(Model<T> model) {
    Supplier<T> source = smallTrees(model);
    List<T> trees = new ArrayList<>();
    for (int nodes = 0; nodes < WORKING_SET; nodes += size(model, trees.get(trees.size() - 1))) {
      trees.add(source.get());
    }
    return trees;
  }

  @Override
  public <T> int size(Model<T> model, T tree) {
    return Blueprint.nodes(model, tree).size();
  }

  @Override
  @SuppressWarnings("unchecked") // For the sample's model, T is TreeNode<?>.
  public <T> Supplier<T> smallTrees(Model<T> model) {
    var sample = new SqlModel(this == PLANS);
    List<TreeNode<?>> examples = examples();
    List<Blueprint> shapes = examples.stream().map(tree -> Blueprint.of(sample, tree)).toList();
    var random = new SplittableRandom(1);
    return () -> {
      int choice = random.nextInt(examples.size());
      return model instanceof SqlModel
          ? (T) sample.copy(examples.get(choice))
          : shapes.get(choice).build(model);
    };
  }

  private List<TreeNode<?>> examples() {
    return Sql.exampleQueries().stream()
        .map(Sql::parseQuery)
        .flatMap(plan -> Stream.of(plan, Optimiser.QUERIES.execute(plan)))
        .<TreeNode<?>>flatMap(plan -> this == PLANS ? Stream.of(plan) : conditions(plan))
        .toList();
  }

  private static Stream<Expr> conditions(Plan plan) {
    return Stream.concat(
        plan.collectAll(Plan.Filter.class).stream().map(Plan.Filter::condition),
        plan.collectAll(Plan.Join.class).stream().flatMap(join -> join.condition().stream()));
  }
}
