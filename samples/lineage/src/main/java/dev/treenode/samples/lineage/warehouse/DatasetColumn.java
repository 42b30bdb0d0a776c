package dev.treenode.samples.lineage.warehouse;

import dev.treenode.samples.lineage.model.Dataset;
import java.util.List;

/** A column of a dataset, or a field inside one. With an empty path it stands for the rows. */
public record DatasetColumn(Dataset dataset, List<String> path) {
  /** Returns what holds this: a column, or for a column the dataset's rows. */
  DatasetColumn parent() {
    return new DatasetColumn(dataset, path.subList(0, path.size() - 1));
  }

  DatasetColumn rows() {
    return new DatasetColumn(dataset, List.of());
  }

  public boolean isRows() {
    return path.isEmpty();
  }

  public String name() {
    return String.join(".", path);
  }

  public String label() {
    return isRows() ? dataset.label() : dataset.label() + "." + name();
  }
}
