package dev.treenode.samples.lineagesql.plans;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.configuration.ConfigOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.factories.DynamicTableSinkFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.table.types.DataType;

/** The connector {@code stub}: it tells the planner what it can do, and holds no data. */
public final class StubConnector implements DynamicTableSourceFactory, DynamicTableSinkFactory {
  private static final ConfigOption<Boolean> PUSH_DOWN = flag("push-down");
  private static final ConfigOption<Boolean> UPSERT = flag("upsert");
  private static final ConfigOption<Boolean> RETRACT = flag("retract");

  /** Flink finds the connector as a service. */
  public StubConnector() {}

  /** Flink lays metadata out in this order, which differs from the test tables' on purpose. */
  static Map<String, DataType> metadata() {
    Map<String, DataType> types = new LinkedHashMap<>();
    types.put("topic", DataTypes.STRING());
    types.put("timestamp", DataTypes.TIMESTAMP(3));
    types.put("offset", DataTypes.BIGINT());
    return types;
  }

  @Override
  public String factoryIdentifier() {
    return "stub";
  }

  @Override
  public Set<ConfigOption<?>> requiredOptions() {
    return Set.of();
  }

  @Override
  public Set<ConfigOption<?>> optionalOptions() {
    return Set.of(PUSH_DOWN, UPSERT, RETRACT);
  }

  @Override
  public DynamicTableSource createDynamicTableSource(Context context) {
    Configuration options = options(context);
    ChangelogMode mode = changelogMode(options);
    return options.get(PUSH_DOWN) ? new PushDownSource(mode) : new StubSource(mode);
  }

  @Override
  public DynamicTableSink createDynamicTableSink(Context context) {
    return new StubSink(options(context).get(UPSERT));
  }

  private static ChangelogMode changelogMode(Configuration options) {
    if (options.get(UPSERT)) {
      return ChangelogMode.upsert();
    }
    return options.get(RETRACT) ? ChangelogMode.all() : ChangelogMode.insertOnly();
  }

  private static Configuration options(Context context) {
    return Configuration.fromMap(context.getCatalogTable().getOptions());
  }

  private static ConfigOption<Boolean> flag(String name) {
    return ConfigOptions.key(name).booleanType().defaultValue(false);
  }
}
