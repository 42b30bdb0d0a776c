package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.saving.Encoding.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.format.TreeOptions;
import dev.treenode.saving.Expr.Add;
import dev.treenode.saving.Expr.Assign;
import dev.treenode.saving.Expr.Bool;
import dev.treenode.saving.Expr.Call;
import dev.treenode.saving.Expr.Lit;
import dev.treenode.saving.Expr.Name;
import dev.treenode.saving.Expr.Nothing;
import dev.treenode.saving.Expr.Shapes;
import dev.treenode.saving.Expr.Var;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoundTripTest {
  private final Saver mapper = Encoding.JSON.mapper;

  @Test
  void anOrdinaryTreeIsPlainNestedJson() throws IOException {
    Expr expr = new Call("max", List.of(new Add(new Lit(1), new Lit(2))));

    Saver mapper = Jackson.mapper(Jackson.module(ExprTrees.family()));
    String json = mapper.writeValueAsString(expr);
    Expr back = mapper.readValue(json, Expr.class);

    assertThat(back).isEqualTo(expr);
    assertThat(json)
        .isEqualTo(
            json(
                "{'@type':'Call','name':'max','args':[{'@type':'Add',"
                    + "'left':{'@type':'Lit','value':1},'right':{'@type':'Lit','value':2}}]}"));
  }

  @ParameterizedTest
  @EnumSource
  void everyShapeComesBack(Encoding encoding) throws IOException {
    Samples.assertSame(encoding.roundTrip(Samples.ordinary(), Stmt.class), Samples.ordinary());
  }

  @Test
  void containersKeepTheirOrderAndAreUnmodifiable() throws IOException {
    Shapes back = (Shapes) Encoding.JSON.roundTrip(Samples.shapes(), Expr.class);

    assertThat(back.named().keySet()).containsExactly("z", "@type", "@ref").inOrder();
    assertThrows(UnsupportedOperationException.class, () -> back.named().clear());
    assertThrows(UnsupportedOperationException.class, () -> back.branches().clear());
  }

  @ParameterizedTest
  @EnumSource
  void originsAndTagsComeBack(Encoding encoding) throws IOException {
    for (Meta meta : List.of(Samples.meta(), Meta.NONE, Meta.of(Origin.NONE.withOffsets(0, 0)))) {
      assertThat(encoding.roundTrip(new Var("x", meta), Var.class).meta().sameAs(meta)).isTrue();
      assertThat(encoding.roundTrip(meta, Meta.class).sameAs(meta)).isTrue();
    }
    assertThat(encoding.roundTrip(new Var("x", null), Var.class).meta()).isNull();
  }

  @Test
  void anOpenFamilyListsItsRecords() throws IOException {
    Plan plan = new Plan.Filter(new Lit(1), new Plan.Scan("orders"));

    TreeOptions<?> module = Jackson.module().withNodes(Plan.Scan.class, Plan.Filter.class);
    Saver mapper = Jackson.mapper(module);

    assertThat(mapper.readValue(mapper.writeValueAsBytes(plan), Plan.class)).isEqualTo(plan);
    assertThrows(IllegalArgumentException.class, () -> module.withNodes(Plan.class));
    assertThrows(IllegalArgumentException.class, () -> module.withNodes(String.class));
  }

  @Test
  void aSealedInterfaceStandsForItsRecords() throws IOException {
    Saver own = Jackson.mapper(Jackson.module().withNodes(Name.class));
    Expr tree = new Assign(new Var("x", Meta.NONE), Bool.TRUE);

    assertThat(own.readValue(own.writeValueAsBytes(tree), Expr.class)).isEqualTo(tree);
  }

  @Test
  void twoModulesCanShareAMapper() throws IOException {
    Saver own =
        Jackson.mapper(Jackson.module(ExprTrees.family()))
            .with(Jackson.module().withNodes(Plan.Scan.class));

    assertThat(own.writeValueAsString(List.of(new Nothing(), new Plan.Scan("t"))))
        .isEqualTo(json("[{'@type':'Nothing'},{'@type':'Scan','table':'t'}]"));
  }

  @Test
  void aNameIsOnlyAsLongAsItMustBe() throws IOException {
    Stmt call = new Stmt.Call(new Call("f", List.of()));

    assertThat(mapper.writeValueAsString(call))
        .isEqualTo(
            json("{'@type':'Stmt.Call','callee':{'@type':'Expr.Call','name':'f','args':[]}}"));
    assertThat(
            mapper.readValue(
                json("{'@type':'Call','callee':{'@type':'Call','name':'f','args':[]}}"),
                Stmt.class))
        .isEqualTo(call);
  }

  record Cache(
      String name,
      Expr one,
      Name sort,
      Lit record,
      Bool constant,
      List<Expr> many,
      Map<String, Stmt> byName,
      Origin origin) {}

  @ParameterizedTest
  @EnumSource
  void treesMayBeInBeansListsAndMaps(Encoding encoding) throws IOException {
    Cache cache =
        new Cache(
            "c",
            Samples.doubled(3),
            new Var("v", Meta.NONE),
            new Lit(1),
            Bool.FALSE,
            Arrays.asList(new Lit(2), null, Samples.doubled(2), Bool.TRUE),
            Map.of("main", new Stmt.Call(new Lit(3))),
            Origin.at(1, 1));

    assertThat(encoding.roundTrip(cache, Cache.class)).isEqualTo(cache);
  }

  @Test
  void propertiesMayComeInAnyOrder() throws IOException {
    Random random = new Random(1);
    for (Stmt tree : List.of(Samples.ordinary(), Samples.tabled())) {
      JsonNode saved = exactTree(mapper.writeValueAsString(tree));
      for (int i = 0; i < 20; i++) {
        shuffle(saved, random);
        Samples.assertSame(mapper.readValue(saved.toString(), Stmt.class), tree);
      }
    }
  }

  /** Keeps decimals as they were spelled. */
  private JsonNode exactTree(String json) throws IOException {
    return new ObjectMapper().readTree(json.replaceAll("(?<=:)(-?\\d+\\.\\d+)", "\"$1\""));
  }

  private static void shuffle(JsonNode node, Random random) {
    node.forEach(child -> shuffle(child, random));
    if (node instanceof ObjectNode object) {
      List<String> names = new ArrayList<>();
      object.fieldNames().forEachRemaining(names::add);
      Collections.shuffle(names, random);
      names.forEach(name -> object.set(name, object.remove(name)));
    }
  }

  @Test
  void aFileMayHaveAByteOrderMarkAndAnyLineEnds() throws IOException {
    String pretty = mapper.withWriter(Setting.INDENTED).writeValueAsString(Samples.ordinary());
    byte[] saved = ("\ufeff" + pretty.replaceAll("\\R", "\r\n")).getBytes(UTF_8);

    Samples.assertSame(mapper.readValue(saved, Stmt.class), Samples.ordinary());
  }
}
