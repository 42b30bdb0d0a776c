package dev.treenode.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.jackson.Encoding.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.jackson.Expr.Add;
import dev.treenode.jackson.Expr.Assign;
import dev.treenode.jackson.Expr.Bool;
import dev.treenode.jackson.Expr.Call;
import dev.treenode.jackson.Expr.Lit;
import dev.treenode.jackson.Expr.Name;
import dev.treenode.jackson.Expr.Nothing;
import dev.treenode.jackson.Expr.Shapes;
import dev.treenode.jackson.Expr.Var;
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
  private final ObjectMapper mapper = Encoding.JSON.mapper;

  @Test
  void anOrdinaryTreeIsPlainNestedJson() throws IOException {
    Expr expr = new Call("max", List.of(new Add(new Lit(1), new Lit(2))));

    ObjectMapper mapper = new ObjectMapper().registerModule(new TreeModule(ExprTrees.family()));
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

    TreeModule module = new TreeModule().withNodes(Plan.Scan.class, Plan.Filter.class);
    ObjectMapper mapper = new ObjectMapper().registerModule(module);

    assertThat(mapper.readValue(mapper.writeValueAsBytes(plan), Plan.class)).isEqualTo(plan);
    assertThrows(IllegalArgumentException.class, () -> module.withNodes(Plan.class));
    assertThrows(IllegalArgumentException.class, () -> module.withNodes(String.class));
  }

  @Test
  void aSealedInterfaceStandsForItsRecords() throws IOException {
    ObjectMapper own = new ObjectMapper().registerModule(new TreeModule().withNodes(Name.class));
    Expr tree = new Assign(new Var("x", Meta.NONE), Bool.TRUE);

    assertThat(own.readValue(own.writeValueAsBytes(tree), Expr.class)).isEqualTo(tree);
  }

  @Test
  void twoModulesCanShareAMapper() throws IOException {
    ObjectMapper own =
        new ObjectMapper()
            .registerModule(new TreeModule(ExprTrees.family()))
            .registerModule(new TreeModule().withNodes(Plan.Scan.class));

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

  static class Holder {
    public Object anything;
    public Expr expr;
  }

  @Test
  void aMappersDefaultTypingWrapsOnlyWhatItMust() throws IOException {
    ObjectMapper typing =
        mapper
            .copy()
            .activateDefaultTyping(
                BasicPolymorphicTypeValidator.builder().allowIfSubType(Expr.class).build());
    Holder holder = new Holder();
    holder.anything = Samples.doubled(1);
    holder.expr = new Lit(1);

    String json = typing.writeValueAsString(holder);

    assertThat(json).endsWith(json("'expr':{'@type':'Lit','value':1}}"));
    assertThat(typing.readValue(json, Holder.class).anything).isEqualTo(holder.anything);
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
  interface Annotated {}

  @Test
  void aFamilysOwnTypeAnnotationsAreIgnored() throws IOException {
    ObjectMapper own =
        new ObjectMapper().addMixIn(Expr.class, Annotated.class).registerModule(Samples.MODULE);

    String json = own.writeValueAsString(new Lit(1));

    assertThat(json).isEqualTo(json("{'@type':'Lit','value':1}"));
    assertThat(own.readValue(json, Expr.class)).isEqualTo(new Lit(1));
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
    return mapper.readTree(json.replaceAll("(?<=:)(-?\\d+\\.\\d+)", "\"$1\""));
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

  static void upgrade(JsonNode json) {
    json.forEach(child -> upgrade(child));
    if (json.path("@type").asText().matches("(Expr\\.)?Plus")) {
      ((ObjectNode) json).put("@type", "Add");
    }
  }

  @Test
  void anOldFileCanBeBroughtUpToDateAsAJsonNode() throws IOException {
    String old = json("{'@type':'Plus','left':{'@type':'Lit','value':1},'right':null}");

    JsonNode saved = mapper.readTree(old);
    upgrade(saved);
    Expr expr = mapper.treeToValue(saved, Expr.class);

    assertThat(expr).isEqualTo(new Add(new Lit(1), null));
    assertThat(mapper.<JsonNode>valueToTree(expr)).isEqualTo(saved);
  }

  @Test
  void aFileMayHaveAByteOrderMarkAndAnyLineEnds() throws IOException {
    String pretty = mapper.writerWithDefaultPrettyPrinter().writeValueAsString(Samples.ordinary());
    byte[] saved = ("\ufeff" + pretty.replaceAll("\\R", "\r\n")).getBytes(UTF_8);

    Samples.assertSame(mapper.readValue(saved, Stmt.class), Samples.ordinary());
  }
}
