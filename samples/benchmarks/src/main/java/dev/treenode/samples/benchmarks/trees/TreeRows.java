package dev.treenode.samples.benchmarks.trees;

import static dev.treenode.samples.benchmarks.Tier.ALL;
import static dev.treenode.samples.benchmarks.Tier.FULL;
import static dev.treenode.samples.benchmarks.Tier.HEADLINE;
import static dev.treenode.samples.benchmarks.Tier.QUICK;
import static dev.treenode.samples.benchmarks.trees.Input.Shape.BALANCED;
import static dev.treenode.samples.benchmarks.trees.Input.Shape.DEEP;
import static dev.treenode.samples.benchmarks.trees.Input.Shape.WIDE;
import static dev.treenode.samples.benchmarks.trees.Input.USUAL;

import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Tier;
import dev.treenode.samples.benchmarks.report.Speedup;
import dev.treenode.samples.benchmarks.trees.Input.Change;
import dev.treenode.samples.benchmarks.trees.Input.Shape;
import java.util.ArrayList;
import java.util.List;

/** Which operations are measured on which inputs, and the ratios that they should reach. */
public final class TreeRows {
  private static final String UP = "transformUp";
  private static final String DOWN = "transformDown";

  private final List<Row> rows = new ArrayList<>();
  private String section = "";

  private TreeRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    var all = new TreeRows();
    all.randomTrees();
    all.rewrites();
    all.reads();
    all.families();
    all.shapes();
    all.sqlTrees();
    all.depth();
    all.otherOperations();
    all.nodeOperations();
    all.walks();
    all.growth();
    all.coldStart();
    return all.rows;
  }

  private void randomTrees() {
    section = "Random trees";
    var up = new Subjects(UP, USUAL);
    add(HEADLINE, up.treenode())
        .against(up.spark())
        .against(up.calcite())
        .against(up.visitor())
        .core();
    for (int types : List.of(9, 30, 100)) {
      var rewrite = new Subjects(UP, USUAL.withTypes(types));
      add(types == 9 ? HEADLINE : FULL, rewrite.treenode("sealed.class"))
          .against(rewrite.visitor());
      var collect = new Subjects("collect", USUAL.withTypes(types));
      add(types == 9 ? QUICK : FULL, collect.treenode()).against(collect.visitor());
    }
  }

  private void rewrites() {
    section = "Rewrites";
    rewrite(HEADLINE, UP, USUAL, "sealed.rewriter");
    for (String variant : List.of("sealed", "sealed.class", "sealed.rewriter")) {
      rewrite(variant.equals("sealed") ? QUICK : FULL, DOWN, USUAL, variant);
    }
  }

  private void reads() {
    section = "Reads and comparisons";
    var foreach = new Subjects("foreach", USUAL);
    add(HEADLINE, foreach.treenode())
        .against(foreach.spark())
        .against(foreach.calcite())
        .against(foreach.visitor());
    add(FULL, foreach.treenode("sealed.scanner")).against(foreach.visitor());
    accept(QUICK, USUAL, "sealed.accept");
    accept(FULL, USUAL, "sealed.acceptWithContext");
    againstSpark(QUICK, "find");
    var collect = new Subjects("collect", USUAL);
    add(FULL, collect.treenode("sealed.function")).against(collect.spark());
    add(FULL, collect.treenode("sealed.optional")).against(collect.spark());
    equality(QUICK, USUAL, "sealed");
    var hash = new Subjects("structuralHash", USUAL);
    add(FULL, hash.treenode()).against(hash.records());
  }

  /** The covering set has every family with one rewrite, and the sealed ones with the rest. */
  private void families() {
    section = "Families";
    for (int types : List.of(9, 30, 100)) {
      Input input = USUAL.withTypes(types);
      for (String style : List.of("sealed", "open", "meta")) {
        boolean sealed = style.equals("sealed");
        if (types == 9 && sealed) {
          continue;
        }
        Tier ifSealed = sealed ? FULL : ALL;
        rewrite(sealed || types == 9 ? QUICK : FULL, UP, input, style);
        if (!sealed) {
          rewrite(ALL, UP, input, style + ".class");
        }
        rewrite(ALL, DOWN, input, style);
        rewrite(ALL, DOWN, input, style + ".class");
        if (!style.equals("open")) {
          rewrite(ifSealed, UP, input, style + ".rewriter");
          accept(ifSealed, input, style + ".accept");
        }
        var foreach = new Subjects("foreach", input);
        Row read = add(ifSealed, foreach.treenode(style)).against(foreach.visitor());
        if (types == 9) {
          read.against(foreach.spark());
        }
        equality(ifSealed, input, style);
      }
    }
  }

  private void shapes() {
    section = "Sizes, shapes and changes";
    List<Input> covering =
        List.of(
            USUAL.with(Change.NONE),
            USUAL.with(Change.ALL),
            USUAL.with(BALANCED, 10),
            USUAL.with(BALANCED, 1_000),
            USUAL.with(BALANCED, 1_000_000),
            USUAL.with(DEEP, 1_000),
            USUAL.with(WIDE, 1_000));
    for (Input input : covering) {
      rewrite(FULL, UP, input, "sealed");
      rewrite(ALL, DOWN, input, "sealed");
      var foreach = new Subjects("foreach", input);
      if (input.change() == Change.FEW) {
        add(input.size() == 10 || input.shape() == DEEP ? FULL : ALL, foreach.treenode())
            .against(foreach.spark());
      }
    }
  }

  private void sqlTrees() {
    section = "The SQL sample's trees";
    var inCondition = new Subjects(UP, SqlForest.CONDITIONS);
    add(FULL, inCondition.treenode("sql.class")).against(inCondition.spark());
    var foreach = new Subjects("foreach", SqlForest.CONDITIONS);
    add(ALL, foreach.treenode("sql")).against(foreach.spark());
    var up = new Subjects(UP, SqlForest.PLANS);
    add(FULL, up.treenode("sql.all")).against(up.spark()).against(up.visitor());
    var down = new Subjects(DOWN, SqlForest.PLANS);
    add(ALL, down.treenode("sql.all")).against(down.spark());
    var collect = new Subjects("collect", SqlForest.PLANS);
    add(FULL, collect.treenode("sql.all")).against(collect.spark());
    var equals = new Subjects("structurallyEquals", SqlForest.PLANS);
    add(FULL, equals.treenode("sql")).against(equals.row("records", SqlForest.STYLE, ".records"));
    for (String operation : List.of("innerChildren", "mapInnerChildren", "treeString", "toJSON")) {
      add(ALL, new Subjects(operation, SqlForest.PLANS).treenode("sql"));
    }
  }

  /** Against a balanced tree in which as much is rebuilt, which is nothing or everything. */
  private void depth() {
    section = "A million levels";
    depth(FULL, UP, Change.NONE);
    depth(FULL, UP, Change.ALL);
    depth(ALL, DOWN, Change.NONE);
    depth(ALL, DOWN, Change.ALL);
    depth(FULL, "foreach", Change.FEW);
    depth(ALL, "structurallyEquals", Change.FEW);
    depth(ALL, "structuralHash", Change.FEW);
  }

  private void depth(Tier tier, String operation, Change change) {
    int size = 2_000_000;
    Row balanced = new Subjects(operation, USUAL.with(change).with(BALANCED, size)).treenode();
    add(tier, new Subjects(operation, USUAL.with(change).with(DEEP, size)).treenode())
        .against("balanced", balanced, Speedup.NONE);
  }

  private void otherOperations() {
    section = "Other operations on a tree";
    againstSpark(FULL, "treeString");
    againstSpark(FULL, "toJSON");
    againstSpark(FULL, "multiTransformDown", "foreachUp", "map", "flatMap");
    againstSpark(FULL, "collectLeaves", "collectFirst", "fastEquals", "apply");
    againstSpark(ALL, "exists", "numberedTreeString", "prettyJson");
    var first = new Subjects("collectFirst", USUAL);
    add(ALL, first.treenode("sealed.class")).against(first.spark());
    alone(FULL, "fold", "preOrder", "postOrder", "treeSize", "treeHeight", "diff", "toDot");
  }

  private void nodeOperations() {
    section = "Operations on one node";
    againstSpark(FULL, "withNewChildren", "mapChildren", "makeCopy", "nodeName");
    againstSpark(FULL, "productElement", "productIterator");
    againstSpark(ALL, "productArity", "productElementName", "mapProductIterator");
    againstSpark(ALL, "simpleString", "verboseString", "verboseStringWithSuffix");
    // Spark keeps the answers to these two in each node.
    var children = new Subjects("children", USUAL);
    add(FULL, children.treenode()).against(children.spark());
    var contains = new Subjects("containsChild", USUAL);
    add(ALL, contains.treenode()).against(contains.spark());
    alone(ALL, "innerChildren", "allChildren");
    add(ALL, new Subjects("copyMethod", USUAL).treenode("open"));
    add(ALL, new Subjects("meta", USUAL).treenode("meta"));
    add(ALL, new Subjects("withMeta", USUAL).treenode("meta"));
  }

  /** These do more than the plain call that they stand beside. */
  private void walks() {
    section = "Walks, cursors, folds and keys";
    besidePlain(FULL, "foreach.walk", "foreach.context", "transformUp.walk", "fold.results");
    besidePlain(ALL, "foreach.acrossFamilies", "foreach.cursor", "fold.attribute");
    besidePlain(ALL, "transformUp.visitOnce", "transformUp.foldAndRewrite", "transformUp.edits");
    alone(ALL, "splice", "structuralKey", "structuralKeyTable");
    alone(ALL, "transformAllUp", "transformAllDown", "collectAll");
  }

  private void besidePlain(Tier tier, String... calls) {
    for (String call : calls) {
      Row plain = sealed(call.substring(0, call.indexOf('.')), USUAL);
      add(tier, sealed(call, USUAL)).against("plain call", plain, Speedup.NONE);
    }
  }

  private void growth() {
    section = "Growth from 100,000 to 1,000,000 nodes";
    growth(FULL, "foreach.scanner", "foreach.context", "foreach.cursor");
    growth(FULL, "transformUp.rewriter", "transformUp.visitOnce", "transformUp.foldAndRewrite");
    growth(FULL, "transformUp.edits", "splice", "fold.attribute", "structuralKeyTable");
    growth(FULL, "multiTransformDown", "transformAllUp");
    growth(ALL, "foreach.walk", "foreach.acrossFamilies", "transformUp.walk", "fold.results");
    growth(ALL, "fold", "structuralKey", "transformAllDown", "collectAll");
  }

  private void growth(Tier tier, String... calls) {
    for (String call : calls) {
      for (Shape shape : List.of(DEEP, WIDE)) {
        add(tier, sealed(call, USUAL.with(shape, 1_000_000)))
            .against("100,000 nodes", sealed(call, USUAL.with(shape, 100_000)), Speedup.NONE);
      }
    }
  }

  /** Returns the row for an operation and any way of calling it: {@code fold.results}. */
  private static Row sealed(String call, Input input) {
    String operation = call.split("\\.", 2)[0];
    return new Subjects(operation, input).treenode("sealed" + call.substring(operation.length()));
  }

  private void coldStart() {
    section = "A new JVM that builds and transforms one tree (times are for the process)";
    add(FULL, cold(USUAL.label(), "treenode.sealed", "sealed"))
        .against(cold(USUAL.label(), "spark", "spark"))
        .against(cold(USUAL.label(), "calcite", "calcite"))
        .against(cold(USUAL.label(), "visitor", "visited"))
        .against(cold("no-tree", "jvm", ColdStart.NOTHING));
  }

  private static Row cold(String input, String subject, String style) {
    return new Row("coldStart", input, subject, () -> new ColdStart(style));
  }

  private void rewrite(Tier tier, String operation, Input input, String variant) {
    var subjects = new Subjects(operation, input);
    Row row = add(tier, subjects.treenode(variant));
    if (input.types() == USUAL.types()) {
      row.against(subjects.spark());
      // Calcite's nodes have no origins to keep.
      if (!variant.startsWith("meta")) {
        row.against(subjects.calcite());
      }
    }
    row.against(subjects.visitor());
  }

  private void accept(Tier tier, Input input, String variant) {
    var subjects = new Subjects("foreach", input);
    add(tier, subjects.treenode(variant)).against(subjects.visitor());
  }

  private void equality(Tier tier, Input input, String style) {
    var subjects = new Subjects("structurallyEquals", input);
    add(tier, subjects.treenode(style)).against(subjects.records());
  }

  private void againstSpark(Tier tier, String... operations) {
    for (String operation : operations) {
      var subjects = new Subjects(operation, USUAL);
      add(tier, subjects.treenode()).against(subjects.spark());
    }
  }

  private void alone(Tier tier, String... operations) {
    for (String operation : operations) {
      add(tier, new Subjects(operation, USUAL).treenode());
    }
  }

  private Row add(Tier tier, Row row) {
    rows.add(row.in(section, tier));
    return row;
  }
}
