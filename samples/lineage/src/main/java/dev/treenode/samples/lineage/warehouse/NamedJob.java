package dev.treenode.samples.lineage.warehouse;

import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.samples.lineage.model.Storage;
import dev.treenode.samples.lineage.model.Table;
import java.util.Objects;

/** A job that has been read and analysed. */
public record NamedJob(String name, Job plan, Lineage lineage) {
  public static NamedJob of(String name, Job plan) {
    return new NamedJob(name, plan, Lineage.of(plan));
  }

  public Storage storage(Table table) {
    return Objects.requireNonNull(plan.tables().get(table));
  }
}
