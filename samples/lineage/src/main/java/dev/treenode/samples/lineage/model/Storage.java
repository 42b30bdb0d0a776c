package dev.treenode.samples.lineage.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What lies behind a table's name.
 *
 * @param definition tells the {@code CREATE} statement from others; it is empty in a compiled plan
 * @param hasTypes false if the types come from a function whose class is missing
 */
public record Storage(
    String definition, Address address, List<StoredColumn> columns, boolean hasTypes) {

  /**
   * Where a table's rows are.
   *
   * @param datasets none if the options name no dataset that has a convention for its name
   * @param marks the options that tell such a table from others of its name; they are never printed
   * @param keepsRows false for a connector that makes rows up or throws them away
   */
  public record Address(List<Dataset> datasets, Map<String, String> marks, boolean keepsRows) {}

  /** A physical or metadata column. A computed one is not stored. */
  public record StoredColumn(
      String name, Type type, Optional<String> metadataKey, Optional<String> comment) {}
}
