package dev.treenode.samples.benchmarks.trees;

import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.families.Families;
import java.util.ArrayList;
import java.util.List;

/** Makes the rows for one operation on one input. */
record Subjects(String operation, Input input) {
  /** Returns the row for a sealed family with one annotation, called in the plain way. */
  Row treenode() {
    return treenode("sealed");
  }

  /** Returns the row for a style of family and any way of calling: {@code open.class}. */
  Row treenode(String variant) {
    String style = variant.split("\\.", 2)[0];
    return row("treenode." + variant, style, variant.substring(style.length()));
  }

  Row spark() {
    return row("spark", "spark", "");
  }

  Row calcite() {
    return row("calcite", "calcite", "");
  }

  Row visitor() {
    return row("visitor", "visited", "");
  }

  /** Returns the row for the methods that every record has, such as {@code equals}. */
  Row records() {
    return row("records", "visited", "");
  }

  static Model<?> model(String style, int types) {
    return switch (style) {
      case "spark" -> SparkModel.create();
      case "calcite" -> CalciteModel.create();
      default -> Families.model(style, types);
    };
  }

  private Row row(String subject, String style, String way) {
    return new Row(
        operation, input.name(), subject, () -> workload(model(style, input.types()), way));
  }

  private <T> Workload workload(Model<T> model, String way) {
    Operation<T, ?> timed = model.operation(operation + way);
    var trees = new RandomTrees(input);
    List<T> operands = new ArrayList<>();
    for (int i = 0; i < input.trees(); i++) {
      T tree = trees.next().build(model);
      operands.addAll(timed.onEachNode() ? Blueprint.nodes(model, tree) : List.of(tree));
    }
    int size = timed.onEachNode() ? 1 : input.size();
    var pollution = new Pollution();
    if (model instanceof TreenodeModel) {
      pollution.addFamiliesBeside(model.getClass());
    }
    pollution.add(model, timed);
    return new ForestWorkload<>(
        operands, operand -> size, timed, result -> Fingerprints.of(model, result), pollution);
  }
}
