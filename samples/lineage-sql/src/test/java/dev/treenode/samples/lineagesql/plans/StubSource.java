package dev.treenode.samples.lineagesql.plans;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.flink.api.common.io.GenericInputFormat;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.InputFormatProvider;
import org.apache.flink.table.connector.source.LookupTableSource;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.connector.source.abilities.SupportsReadingMetadata;
import org.apache.flink.table.connector.source.lookup.LookupFunctionProvider;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.functions.LookupFunction;
import org.apache.flink.table.types.DataType;

/** A bounded, empty table that can be scanned and looked up, and has metadata. */
class StubSource implements ScanTableSource, LookupTableSource, SupportsReadingMetadata {
  private final ChangelogMode mode;

  StubSource(ChangelogMode mode) {
    this.mode = mode;
  }

  @Override
  public ChangelogMode getChangelogMode() {
    return mode;
  }

  @Override
  public ScanRuntimeProvider getScanRuntimeProvider(ScanContext context) {
    return InputFormatProvider.of(new NoInput());
  }

  @Override
  public LookupRuntimeProvider getLookupRuntimeProvider(LookupContext context) {
    return LookupFunctionProvider.of(new NoRows());
  }

  @Override
  public Map<String, DataType> listReadableMetadata() {
    return StubConnector.metadata();
  }

  @Override
  public void applyReadableMetadata(List<String> keys, DataType produced) {}

  @Override
  public DynamicTableSource copy() {
    return this;
  }

  @Override
  public String asSummaryString() {
    return "stub";
  }

  private static final class NoInput extends GenericInputFormat<RowData> {
    private static final long serialVersionUID = 1;

    @Override
    public boolean reachedEnd() {
      return true;
    }

    @Override
    public RowData nextRecord(RowData reuse) {
      throw new NoSuchElementException();
    }
  }

  /** Public, since Flink checks that it could call the function. */
  public static final class NoRows extends LookupFunction {
    private static final long serialVersionUID = 1;

    @Override
    public Collection<RowData> lookup(RowData key) {
      return List.of();
    }
  }
}
