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
import dev.treenode.samples.benchmarks.report.Target;
import dev.treenode.samples.benchmarks.trees.Input.Change;
import dev.treenode.samples.benchmarks.trees.Input.Shape;
import java.util.ArrayList;
import java.util.List;

/** Which operations are measured on which inputs, and the ratios that they should reach. */
public final class TreeRows {
  private static final double REWRITE_TO_SPARK = 5;
  private static final double META_REWRITE_TO_SPARK = 3;
  private static final double REWRITE_TO_CALCITE = 2.5;
  private static final double REWRITE_TO_VISITOR = 1;
  private static final double LARGE_FAMILY_REWRITE_TO_VISITOR = 0.85;
  private static final double GENERATED_TO_VISITOR = 1 / 1.2;
  private static final double READ_TO_SPARK = 2.5;
  private static final double ANY_TO_SPARK = 2;
  private static final double JSON_TO_SPARK = 5;
  private static final double EQUALS_TO_RECORDS = 0.8;
  private static final double DEEP_TO_BALANCED = 1 / 3.0;

  /** Quadratic growth would give 0.1; caches and the collector take something even if linear. */
  private static final double LINEAR_GROWTH = 0.5;

  private static final String UP = "transformUp";
  private static final String DOWN = "transformDown";

  private final List<Row> rows = new ArrayList<>();
  private String section = "";

  private TreeRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    var all = new TreeRows();
    all.rewrites();
    all.reads();
    all.families();
    all.shapes();
    all.realTrees();
    all.depth();
    all.otherOperations();
    all.nodeOperations();
    all.walks();
    all.growth();
    all.coldStart();
    return all.rows;
  }

  private void rewrites() {
    section = "Rewrites";
    rewrite(HEADLINE, UP, USUAL, "sealed");
    rewrite(HEADLINE, UP, USUAL, "sealed.class");
    rewrite(HEADLINE, UP, USUAL, "sealed.rewriter");
    for (String variant : List.of("sealed", "sealed.class", "sealed.rewriter")) {
      rewrite(variant.equals("sealed") ? QUICK : FULL, DOWN, USUAL, variant);
    }
  }

  private void reads() {
    section = "Reads and comparisons";
    var foreach = new Subjects("foreach", USUAL);
    add(HEADLINE, foreach.treenode())
        .against(foreach.spark(), READ_TO_SPARK)
        .against(foreach.calcite())
        .against(foreach.visitor());
    add(FULL, foreach.treenode("sealed.scanner")).against(foreach.visitor());
    accept(QUICK, USUAL, "sealed.accept");
    accept(FULL, USUAL, "sealed.acceptWithContext");
    againstSpark(QUICK, READ_TO_SPARK, "collect", "find");
    var collect = new Subjects("collect", USUAL);
    add(ALL, collect.treenode("sealed.function")).against(collect.spark(), READ_TO_SPARK);
    add(FULL, collect.treenode("sealed.optional")).against(collect.spark(), READ_TO_SPARK);
    equality(QUICK, USUAL, "sealed");
    var hash = new Subjects("structuralHash", USUAL);
    add(FULL, hash.treenode()).against(hash.records());
  }

  /** The covering set has every family with one rewrite, and the suited ones with the rest. */
  private void families() {
    section = "Families";
    for (int types : List.of(9, 30, 100)) {
      Input input = USUAL.withTypes(types);
      for (String style : List.of("sealed", "annotated", "open", "meta")) {
        if (types == 9 && style.equals("sealed")) {
          continue;
        }
        boolean large = types == 100;
        boolean suited = style.equals(large ? "annotated" : "sealed");
        Tier ifSuited = suited ? FULL : ALL;
        boolean daily = suited || (types == 9 && !style.equals("annotated"));
        rewrite(daily ? QUICK : FULL, UP, input, style);
        rewrite(ifSuited, UP, input, style + ".class");
        rewrite(suited && large ? FULL : ALL, DOWN, input, style);
        rewrite(ALL, DOWN, input, style + ".class");
        if (!style.equals("open")) {
          Tier visitors = style.equals("sealed") ? FULL : ifSuited;
          rewrite(visitors, UP, input, style + ".rewriter");
          accept(visitors, input, style + ".accept");
        }
        var foreach = new Subjects("foreach", input);
        Row read = add(suited ? FULL : ALL, foreach.treenode(style)).against(foreach.visitor());
        if (types == 9) {
          read.against(foreach.spark(), READ_TO_SPARK);
        }
        equality(suited && large ? FULL : ALL, input, style);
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
            .against(foreach.spark(), READ_TO_SPARK);
      }
    }
  }

  /** Every node of the sample has a {@code Meta}, so the targets are those for such families. */
  private void realTrees() {
    section = "The SQL sample's trees";
    var inCondition = new Subjects(UP, SqlForest.CONDITIONS);
    add(FULL, inCondition.treenode("sql.class"))
        .against(inCondition.spark(), META_REWRITE_TO_SPARK);
    var foreach = new Subjects("foreach", SqlForest.CONDITIONS);
    add(ALL, foreach.treenode("sql")).against(foreach.spark(), READ_TO_SPARK);
    var up = new Subjects(UP, SqlForest.PLANS);
    add(FULL, up.treenode("sql.all"))
        .against(up.spark(), META_REWRITE_TO_SPARK)
        .against(up.visitor());
    var down = new Subjects(DOWN, SqlForest.PLANS);
    add(ALL, down.treenode("sql.all")).against(down.spark(), META_REWRITE_TO_SPARK);
    var collect = new Subjects("collect", SqlForest.PLANS);
    add(FULL, collect.treenode("sql.all")).against(collect.spark(), READ_TO_SPARK);
    var equals = new Subjects("structurallyEquals", SqlForest.PLANS);
    add(FULL, equals.treenode("sql"))
        .against(equals.row("records", SqlForest.STYLE, ".records"), EQUALS_TO_RECORDS);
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
        .against("balanced", balanced, DEEP_TO_BALANCED);
  }

  private void otherOperations() {
    section = "Other operations on a tree";
    againstSpark(FULL, ANY_TO_SPARK, "treeString");
    againstSpark(FULL, JSON_TO_SPARK, "toJSON");
    againstSpark(FULL, ANY_TO_SPARK, "multiTransformDown", "foreachUp", "map", "flatMap");
    againstSpark(FULL, ANY_TO_SPARK, "collectLeaves", "collectFirst", "fastEquals", "apply");
    againstSpark(ALL, ANY_TO_SPARK, "exists", "numberedTreeString", "prettyJson");
    var first = new Subjects("collectFirst", USUAL);
    add(ALL, first.treenode("sealed.class")).against(first.spark(), ANY_TO_SPARK);
    alone(FULL, "fold", "preOrder", "postOrder", "treeSize", "treeHeight", "diff", "toDot");
  }

  private void nodeOperations() {
    section = "Operations on one node";
    againstSpark(FULL, ANY_TO_SPARK, "withNewChildren", "mapChildren", "makeCopy", "nodeName");
    againstSpark(FULL, ANY_TO_SPARK, "productElement", "productIterator");
    againstSpark(ALL, ANY_TO_SPARK, "productArity", "productElementName", "mapProductIterator");
    againstSpark(ALL, ANY_TO_SPARK, "simpleString", "verboseString", "verboseStringWithSuffix");
    // Spark keeps the answers to these two in each node, so they have no target.
    var children = new Subjects("children", USUAL);
    add(FULL, children.treenode()).against(children.spark());
    var contains = new Subjects("containsChild", USUAL);
    add(ALL, contains.treenode()).against(contains.spark());
    alone(ALL, "innerChildren", "allChildren");
    add(ALL, new Subjects("copyMethod", USUAL).treenode("annotated"));
    add(ALL, new Subjects("meta", USUAL).treenode("meta"));
    add(ALL, new Subjects("withMeta", USUAL).treenode("meta"));
  }

  /** These do more than the plain call that they stand beside, so they have no target. */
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
      add(tier, sealed(call, USUAL)).against("plain call", plain, Target.NONE);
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
            .against("100,000 nodes", sealed(call, USUAL.with(shape, 100_000)), LINEAR_GROWTH);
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
    boolean small = input.types() == USUAL.types();
    if (variant.startsWith("meta")) {
      // The visitor's nodes have no origins to keep.
      if (small) {
        row.against(subjects.spark(), META_REWRITE_TO_SPARK);
      }
      row.against(subjects.visitor());
      return;
    }
    if (small) {
      row.against(subjects.spark(), REWRITE_TO_SPARK)
          .against(subjects.calcite(), REWRITE_TO_CALCITE);
    }
    double toVisitor = small ? REWRITE_TO_VISITOR : LARGE_FAMILY_REWRITE_TO_VISITOR;
    row.against(
        subjects.visitor(), variant.endsWith("rewriter") ? GENERATED_TO_VISITOR : toVisitor);
  }

  private void accept(Tier tier, Input input, String variant) {
    var subjects = new Subjects("foreach", input);
    add(tier, subjects.treenode(variant)).against(subjects.visitor(), GENERATED_TO_VISITOR);
  }

  private void equality(Tier tier, Input input, String style) {
    var subjects = new Subjects("structurallyEquals", input);
    add(tier, subjects.treenode(style)).against(subjects.records(), EQUALS_TO_RECORDS);
  }

  private void againstSpark(Tier tier, double speedup, String... operations) {
    for (String operation : operations) {
      var subjects = new Subjects(operation, USUAL);
      add(tier, subjects.treenode()).against(subjects.spark(), speedup);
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
