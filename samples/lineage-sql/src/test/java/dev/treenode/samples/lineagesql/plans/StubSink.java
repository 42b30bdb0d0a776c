package dev.treenode.samples.lineagesql.plans;

import java.util.List;
import java.util.Map;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.sink.abilities.SupportsWritingMetadata;
import org.apache.flink.table.types.DataType;

/** A sink that takes metadata, and either upserts or whatever changes the query makes. */
record StubSink(boolean upsert) implements DynamicTableSink, SupportsWritingMetadata {
  @Override
  public ChangelogMode getChangelogMode(ChangelogMode requested) {
    return upsert ? ChangelogMode.upsert() : requested;
  }

  @Override
  public SinkRuntimeProvider getSinkRuntimeProvider(Context context) {
    return new SinkRuntimeProvider() {};
  }

  @Override
  public Map<String, DataType> listWritableMetadata() {
    return StubConnector.metadata();
  }

  @Override
  public void applyWritableMetadata(List<String> keys, DataType consumed) {}

  @Override
  public DynamicTableSink copy() {
    return this;
  }

  @Override
  public String asSummaryString() {
    return "stub";
  }
}
