package dev.treenode.samples.lineagesql.plans;

import java.util.List;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.source.abilities.SupportsAggregatePushDown;
import org.apache.flink.table.connector.source.abilities.SupportsFilterPushDown;
import org.apache.flink.table.connector.source.abilities.SupportsProjectionPushDown;
import org.apache.flink.table.connector.source.abilities.SupportsWatermarkPushDown;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.expressions.AggregateExpression;
import org.apache.flink.table.expressions.ResolvedExpression;
import org.apache.flink.table.types.DataType;

/** A source that accepts whatever the planner offers to push into it. */
final class PushDownSource extends StubSource
    implements SupportsProjectionPushDown,
        SupportsFilterPushDown,
        SupportsWatermarkPushDown,
        SupportsAggregatePushDown {

  PushDownSource(ChangelogMode mode) {
    super(mode);
  }

  @Override
  public boolean supportsNestedProjection() {
    return true;
  }

  @Override
  public void applyProjection(int[][] fields, DataType produced) {}

  @Override
  public Result applyFilters(List<ResolvedExpression> filters) {
    return Result.of(filters, List.of());
  }

  @Override
  public void applyWatermark(WatermarkStrategy<RowData> strategy) {}

  @Override
  public boolean applyAggregates(
      List<int[]> groupingSets, List<AggregateExpression> calls, DataType produced) {
    return true;
  }
}
