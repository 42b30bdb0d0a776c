package dev.treenode.samples.lineagesql;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.table.catalog.Column.MetadataColumn;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.sink.DynamicTableSink;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.abilities.SupportsReadingMetadata;
import org.apache.flink.table.factories.DynamicTableFactory;
import org.apache.flink.table.factories.DynamicTableSinkFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.table.factories.ModelProviderFactory;
import org.apache.flink.table.ml.ModelProvider;
import org.apache.flink.table.types.DataType;

/**
 * Stands in for every connector and model provider. Flink asks a module before it looks at a
 * table's options, so no real connector is ever loaded.
 */
final class OfflineConnectors
    implements org.apache.flink.table.module.Module,
        DynamicTableSourceFactory,
        DynamicTableSinkFactory,
        ModelProviderFactory {
  private static final String NAME = "offline";

  @Override
  public Optional<DynamicTableSourceFactory> getTableSourceFactory() {
    return Optional.of(this);
  }

  @Override
  public Optional<DynamicTableSinkFactory> getTableSinkFactory() {
    return Optional.of(this);
  }

  @Override
  public Optional<ModelProviderFactory> getModelProviderFactory() {
    return Optional.of(this);
  }

  @Override
  public DynamicTableSource createDynamicTableSource(DynamicTableFactory.Context context) {
    Map<String, DataType> metadata = new LinkedHashMap<>();
    for (var column : context.getCatalogTable().getResolvedSchema().getColumns()) {
      if (column instanceof MetadataColumn declared) {
        metadata.put(declared.getMetadataKey().orElse(declared.getName()), declared.getDataType());
      }
    }
    return new Unreadable(metadata);
  }

  @Override
  public DynamicTableSink createDynamicTableSink(DynamicTableFactory.Context context) {
    return new Unwritable();
  }

  @Override
  public ModelProvider createModelProvider(ModelProviderFactory.Context context) {
    return new Uncallable();
  }

  @Override
  public String factoryIdentifier() {
    return NAME;
  }

  @Override
  public Set<ConfigOption<?>> requiredOptions() {
    return Set.of();
  }

  @Override
  public Set<ConfigOption<?>> optionalOptions() {
    return Set.of();
  }

  /** Has whatever metadata its table declares. */
  private record Unreadable(Map<String, DataType> metadata)
      implements DynamicTableSource, SupportsReadingMetadata {
    @Override
    public Map<String, DataType> listReadableMetadata() {
      return metadata;
    }

    @Override
    public void applyReadableMetadata(List<String> keys, DataType produced) {}

    @Override
    public DynamicTableSource copy() {
      return this;
    }

    @Override
    public String asSummaryString() {
      return NAME;
    }
  }

  private record Unwritable() implements DynamicTableSink {
    @Override
    public ChangelogMode getChangelogMode(ChangelogMode requested) {
      return requested;
    }

    @Override
    public SinkRuntimeProvider getSinkRuntimeProvider(DynamicTableSink.Context context) {
      throw new UnsupportedOperationException("Reading lineage runs no job");
    }

    @Override
    public DynamicTableSink copy() {
      return this;
    }

    @Override
    public String asSummaryString() {
      return NAME;
    }
  }

  private record Uncallable() implements ModelProvider {
    @Override
    public ModelProvider copy() {
      return this;
    }
  }
}
