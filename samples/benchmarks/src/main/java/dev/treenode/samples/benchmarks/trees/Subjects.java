package dev.treenode.samples.benchmarks.trees;

import dev.treenode.TreeNode;
import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Workload;
import java.util.List;

/** Makes the rows for one operation on one input. */
record Subjects(String operation, Forest forest) {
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

  Row row(String subject, String style, String way) {
    var row = new Row(operation, forest.label(), subject, () -> workload(forest.model(style), way));
    return forest instanceof Input input && input.size() > Forest.WORKING_SET ? row.large() : row;
  }

  private <T> Workload workload(Model<T> model, String way) {
    Operation<T, ?> timed = model.operation(operation + way);
    List<T> operands =
        forest.trees(model).stream().flatMap(tree -> timed.operands(model, tree).stream()).toList();
    var pollution = new Pollution();
    if (operands.get(0) instanceof TreeNode) {
      pollution.addFamiliesBeside(model.getClass());
    }
    pollution.add(model, timed, forest.smallTrees(model));
    return new ForestWorkload<>(
        operands,
        operand -> timed.onEachNode() ? 1 : forest.size(model, operand),
        timed,
        result -> Fingerprints.of(model, result),
        pollution);
  }
}
