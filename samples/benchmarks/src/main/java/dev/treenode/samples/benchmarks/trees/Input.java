package dev.treenode.samples.benchmarks.trees;

import dev.treenode.samples.benchmarks.families.Families;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Describes the trees of a working set: their family's number of node types, and each one's size.
 */
record Input(int types, Shape shape, int size, Change change) implements Forest {
  static final Input USUAL = new Input(9, Shape.BALANCED, 100, Change.FEW);

  enum Shape {
    /** Random nodes, whose subtrees are of about equal size. */
    BALANCED,
    /** A spine of binary nodes, each with one leaf: half as many levels as nodes. */
    DEEP,
    /** One list of leaves. */
    WIDE
  }

  /**
   * The rule always replaces the literals that are multiples of ten. The data says how many are.
   */
  enum Change {
    NONE,
    /** A tenth of the literals, which are half of the leaves. */
    FEW,
    /** Every leaf is such a literal, so every node is rebuilt. */
    ALL
  }

  Input withTypes(int types) {
    return new Input(types, shape, size, change);
  }

  Input with(Shape shape, int size) {
    return new Input(types, shape, size, change);
  }

  Input with(Change change) {
    return new Input(types, shape, size, change);
  }

  @Override
  public String label() {
    return (types + "-" + shape + "-" + size + "-" + change).toLowerCase(Locale.ROOT);
  }

  @Override
  public Model<?> model(String style) {
    return switch (style) {
      case "spark" -> SparkModel.create();
      case "calcite" -> CalciteModel.create();
      default -> Families.model(style, types);
    };
  }

  @Override
  public <T> List<T> trees(Model<T> model) {
    var trees = new RandomTrees(this);
    return Stream.generate(() -> trees.next().build(model))
        .limit((WORKING_SET + size - 1) / size)
        .toList();
  }

  @Override
  public <T> int size(Model<T> model, T tree) {
    return size;
  }
}
