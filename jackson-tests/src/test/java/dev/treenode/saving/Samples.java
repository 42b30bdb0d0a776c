package dev.treenode.saving;

import static com.google.common.truth.Truth.assertWithMessage;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import dev.treenode.format.TreeOptions;
import dev.treenode.print.TreeDiff;
import dev.treenode.saving.Expr.Add;
import dev.treenode.saving.Expr.Any;
import dev.treenode.saving.Expr.Assign;
import dev.treenode.saving.Expr.Bool;
import dev.treenode.saving.Expr.Call;
import dev.treenode.saving.Expr.Cast;
import dev.treenode.saving.Expr.DataType;
import dev.treenode.saving.Expr.Item;
import dev.treenode.saving.Expr.Labelled;
import dev.treenode.saving.Expr.Lit;
import dev.treenode.saving.Expr.Nothing;
import dev.treenode.saving.Expr.Scalars;
import dev.treenode.saving.Expr.Shapes;
import dev.treenode.saving.Expr.Var;
import dev.treenode.saving.Expr.When;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.UnaryOperator;

/** The trees of the stored fixtures, which must therefore never change. */
final class Samples {
  static final Tag<String> NOTE = new Tag<>("note", String.class);
  static final Tag<DataType> TYPE = new Tag<>("type", DataType.class);
  static final Tag<Expr> FOLDED = new Tag<>("folded", Expr.class);

  static final TreeOptions<?> MODULE = moduleOf(Jackson.CURRENT);

  record Point(int fromLeft, int fromTop) {
    static Point parse(String text) {
      return new Point(text.charAt(0) - '0', text.charAt(2) - '0');
    }

    @Override
    public String toString() {
      return fromLeft + "x" + fromTop;
    }
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
  interface Annotated {}

  private Samples() {}

  static TreeOptions<?> moduleOf(Jackson jackson) {
    return jackson
        .newModule(StmtTrees.family())
        .withNodes(Plan.Scan.class, Plan.Filter.class)
        .withTags(NOTE, TYPE, FOLDED);
  }

  static Meta meta() {
    return Meta.of(Origin.at(3, 7).withOffsets(40, 41).withSourceName("query.sql"))
        .withTag(NOTE, "\"quoted\"\n\u00e9\ud83c\udf33")
        .withTag(TYPE, new DataType.ArrayOf(new DataType.Varchar(8)))
        .withTag(FOLDED, new Lit(99));
  }

  static Expr shapes() {
    Map<String, Expr> named = new LinkedHashMap<>();
    named.put("z", new Lit(5));
    named.put("@type", new Lit(6));
    named.put("@ref", null);
    return new Shapes(
        Optional.of(new Lit(1)),
        Optional.of(Optional.empty()),
        List.of(List.of(), Arrays.asList(new Lit(2), null)),
        new Expr[] {new Lit(3), Bool.FALSE},
        named,
        new TreeMap<>(Map.of(7L, List.of(new Nothing()))),
        Map.entry("key", new Lit(8)),
        new ArrayList<>(List.of(new Lit(9))),
        ImmutableList.of(new Lit(10)),
        ImmutableMap.of("k", new Lit(11)),
        List.of(new When(Bool.TRUE, new Lit(12))),
        new Labelled<>(List.of(1L), new Lit(13)),
        List.of(
            new Item.Aliased(new Lit(14), Optional.of("a")),
            new Item.Star(List.of("t")),
            Item.Keyword.DEFAULT));
  }

  static Expr scalars() {
    return new Scalars(
        true,
        (byte) -1,
        'c',
        Long.MIN_VALUE,
        0.1f,
        -0.0,
        new BigDecimal("1.10000000000000000000000010"),
        new byte[] {1, 2},
        Set.of(4L),
        Origin.at(1, 2));
  }

  static List<Object> values() {
    return Arrays.asList(
        null,
        "text",
        true,
        1,
        1L,
        (short) 1,
        (byte) 1,
        'x',
        1.5f,
        2.0,
        Double.NaN,
        BigInteger.TEN.pow(30),
        new BigDecimal("1.0"),
        new UUID(1, 2),
        new byte[] {3},
        Set.of(2L),
        Map.of(1L, Optional.of(List.of(3L))),
        new Lit(15));
  }

  /** Returns a tree with every part of the format but the table. */
  static Stmt ordinary() {
    Expr call =
        new Call(
            "f",
            List.of(
                shapes(),
                scalars(),
                new Any(values()),
                new Assign(new Var("x", meta()), new Var("y", Meta.NONE)),
                new Cast(null, "implicit", DataType.Simple.INT)));
    return new Stmt.Block(
        List.of(
            new Stmt.Call(call), new Stmt.Held(new Plan.Filter(Bool.TRUE, new Plan.Scan("t")))));
  }

  static Expr doubled(int times) {
    Expr tree = new Lit(1);
    for (int i = 0; i < times; i++) {
      tree = new Add(tree, tree);
    }
    return tree;
  }

  static Expr chain(int levels, UnaryOperator<Expr> wrap) {
    Expr tree = new Lit(0);
    for (int i = 0; i < levels; i++) {
      tree = wrap.apply(tree);
    }
    return tree;
  }

  /** Returns a tree that needs the table for both its sharing and its depth. */
  static Stmt tabled() {
    return new Stmt.Call(new Add(doubled(3), chain(120, inner -> new Add(inner, Bool.TRUE))));
  }

  static void assertSame(Stmt actual, Stmt expected) {
    assertWithMessage("%s", TreeDiff.between(StmtTrees.of(actual), StmtTrees.of(expected)))
        .that(StmtTrees.of(actual).structurallyEquals(expected))
        .isTrue();
  }
}
