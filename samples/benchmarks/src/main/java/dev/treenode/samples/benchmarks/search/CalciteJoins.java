package dev.treenode.samples.benchmarks.search;

import java.util.List;
import java.util.Objects;
import org.apache.calcite.plan.Convention;
import org.apache.calcite.plan.ConventionTraitDef;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptCost;
import org.apache.calcite.plan.RelOptCostImpl;
import org.apache.calcite.plan.RelOptPlanner;
import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.plan.volcano.RelSubset;
import org.apache.calcite.plan.volcano.VolcanoPlanner;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.BiRel;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.apache.calcite.rel.rules.TransformationRule;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeSystem;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Orders joins with a {@link VolcanoPlanner} that is spared all that it can be. All nodes have one
 * convention, so nothing is converted. A cost is one number, and bypasses the metadata handlers.
 * Nodes share a row type, know their tables, and compare themselves without a digest.
 */
final class CalciteJoins {
  private static final RexBuilder EXPRESSIONS =
      new RexBuilder(new SqlTypeFactoryImpl(RelDataTypeSystem.DEFAULT));

  private static final RelDataType ROW =
      EXPRESSIONS.getTypeFactory().builder().add("id", SqlTypeName.INTEGER).build();

  private final Statistics statistics;
  private final VolcanoPlanner planner = new VolcanoPlanner(RelOptCostImpl.FACTORY, null);
  private final RelOptCluster cluster;
  private final RelTraitSet traits;

  private CalciteJoins(Statistics statistics) {
    this.statistics = statistics;
    planner.addRelTraitDef(ConventionTraitDef.INSTANCE);
    cluster = RelOptCluster.create(planner, EXPRESSIONS);
    traits = cluster.traitSetOf(new Convention.Impl("RUNNABLE", RelNode.class));
  }

  /**
   * Returns the cheapest plan.
   *
   * @param topDown whether to use the top-down driver, which is much faster here than the default
   */
  static RelNode plan(Statistics statistics, boolean topDown) {
    return new CalciteJoins(statistics).plan(topDown);
  }

  private RelNode plan(boolean topDown) {
    cluster.setMetadataQuerySupplier(
        () ->
            new RelMetadataQuery() {
              @Override
              public @Nullable RelOptCost getNonCumulativeCost(RelNode node) {
                return node.computeSelfCost(planner, this);
              }
            });
    planner.setTopDownOpt(topDown);
    planner.addRule(new Swap());
    planner.addRule(new Rotate());
    RelNode query = new Table(1);
    for (int i = 1; i < statistics.tables; i++) {
      query = new Join(query, new Table(1 << i));
    }
    planner.setRoot(query);
    return planner.findBestExp();
  }

  /** Adds up the cost of a finished plan. */
  static double cost(RelNode plan) {
    RelOptCluster cluster = plan.getCluster();
    RelOptCost own = plan.computeSelfCost(cluster.getPlanner(), cluster.getMetadataQuery());
    return Objects.requireNonNull(own).getRows()
        + plan.getInputs().stream().mapToDouble(CalciteJoins::cost).sum();
  }

  private static int tablesOf(RelNode input) {
    RelNode node = input instanceof RelSubset subset ? subset.getBestOrOriginal() : input;
    return node instanceof Join join ? join.tables() : ((Table) node).bit;
  }

  private final class Table extends AbstractRelNode {
    final int bit;

    Table(int bit) {
      super(cluster, traits);
      this.bit = bit;
      rowType = ROW;
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
      return writer.item("bit", bit);
    }

    @Override
    public RelOptCost computeSelfCost(RelOptPlanner planner, RelMetadataQuery query) {
      return new RelOptCostImpl(statistics.costOfScan(bit));
    }
  }

  private final class Join extends BiRel {
    private int leftTables;
    private int rightTables;

    Join(RelNode left, RelNode right) {
      super(cluster, traits, left, right);
      rowType = ROW;
    }

    int tables() {
      if (leftTables == 0) {
        leftTables = tablesOf(left);
        rightTables = tablesOf(right);
      }
      return leftTables | rightTables;
    }

    @Override
    public RelNode copy(RelTraitSet same, List<RelNode> inputs) {
      return new Join(inputs.get(0), inputs.get(1));
    }

    @Override
    public boolean deepEquals(@Nullable Object other) {
      return other instanceof Join that
          && left.deepEquals(that.left)
          && right.deepEquals(that.right);
    }

    @Override
    public int deepHashCode() {
      return 31 * left.deepHashCode() + right.deepHashCode();
    }

    @Override
    public RelOptCost computeSelfCost(RelOptPlanner planner, RelMetadataQuery query) {
      tables();
      return new RelOptCostImpl(statistics.costOfJoin(leftTables, rightTables));
    }
  }

  @SuppressWarnings("deprecation") // RelRule makes the same operands, from a generated class.
  private final class Swap extends RelOptRule implements TransformationRule {
    Swap() {
      super(operand(Join.class, any()), "Swap");
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
      Join join = call.rel(0);
      call.transformTo(new Join(join.getRight(), join.getLeft()));
    }
  }

  @SuppressWarnings("deprecation") // As above.
  private final class Rotate extends RelOptRule implements TransformationRule {
    Rotate() {
      super(operand(Join.class, operand(Join.class, any())), "Rotate");
    }

    @Override
    public void onMatch(RelOptRuleCall call) {
      Join join = call.rel(0);
      Join left = call.rel(1);
      call.transformTo(new Join(left.getLeft(), new Join(left.getRight(), join.getRight())));
    }
  }
}
