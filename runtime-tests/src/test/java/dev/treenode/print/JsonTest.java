package dev.treenode.print;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.print.Trees.DEEP;
import static dev.treenode.print.Trees.alternatingFamilies;
import static dev.treenode.print.Trees.call;
import static dev.treenode.print.Trees.chain;
import static dev.treenode.print.Trees.doublings;
import static dev.treenode.print.Trees.endOnSmallStack;
import static dev.treenode.print.Trees.lit;
import static dev.treenode.print.Trees.nest;
import static dev.treenode.print.Trees.query;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Call;
import dev.treenode.print.Expr.Case;
import dev.treenode.print.Expr.Constant;
import dev.treenode.print.Expr.Exists;
import dev.treenode.print.Expr.Lit;
import dev.treenode.print.Expr.Neg;
import dev.treenode.print.Expr.Struct;
import dev.treenode.print.Expr.When;
import dev.treenode.print.Plan.Join;
import dev.treenode.print.Plan.ScanExec;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class JsonTest {
  private static final ObjectMapper JACKSON =
      new ObjectMapper()
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** Goes through UTF-8, which would lose a lone surrogate that is not escaped. */
  private static JsonNode parse(String json) throws IOException {
    return JACKSON.readTree(json.getBytes(UTF_8));
  }

  private static String compact(TreeNode<?> tree) {
    return tree.toJSON().replaceAll("dev\\.treenode\\.print\\.\\w+\\$", "").replace('"', '\'');
  }

  private static String valueOf(Object data) throws IOException {
    String json = compact(lit(data));
    assertThat(parse(lit(data).toJSON())).hasSize(1);
    return json.substring(json.indexOf("'value':") + "'value':".length(), json.length() - 2);
  }

  @Test
  void nodesAreAFlatArrayInPreOrderAndEqualChildrenKeepTheirIndices() {
    assertThat(new Add(lit(1), lit(1)).toJSON())
        .isEqualTo(
            """
            [{"class":"dev.treenode.print.Expr$Add","num-children":2,"left":0,"right":1},\
            {"class":"dev.treenode.print.Expr$Lit","num-children":0,"value":1},\
            {"class":"dev.treenode.print.Expr$Lit","num-children":0,"value":1}]""");
  }

  @Test
  void aChildInAnyContainerIsWrittenOnce() {
    Expr tree =
        new Case(
            List.of(new When(Constant.TRUE, new Struct(Map.of("k", lit(1))))), Optional.of(lit(2)));
    assertThat(compact(tree))
        .isEqualTo(
            """
            [{'class':'Case','num-children':3,\
            'branches':[{'product-class':'When','test':0,'then':1}],'otherwise':2},\
            {'class':'Constant','num-children':0,'constant':'TRUE'},\
            {'class':'Struct','num-children':1,'fields':{'k':0}},\
            {'class':'Lit','num-children':0,'value':1},\
            {'class':'Lit','num-children':0,'value':2}]""");
  }

  @Test
  void emptySlotsTakeNoIndex() {
    assertThat(compact(new Case(List.of(), Optional.empty())))
        .isEqualTo("[{'class':'Case','num-children':0,'branches':[]}]");
    assertThat(compact(new Add(null, lit(1)))).contains("'num-children':1,'left':null,'right':0");
  }

  @Test
  void anInnerChildIsAnArrayOfItsOwnAndLeavesTheIndicesAlone() {
    assertThat(compact(new Join(new ScanExec("a"), new Neg(lit(1)), new ScanExec("b"))))
        .isEqualTo(
            """
            [{'class':'Join','num-children':2,'left':0,'condition':[\
            {'class':'Neg','num-children':1,'operand':0},\
            {'class':'Lit','num-children':0,'value':1}],'right':1},\
            {'class':'ScanExec','num-children':0,'table':'a'},\
            {'class':'ScanExec','num-children':0,'table':'b'}]""");
  }

  @Test
  void numbersKeepTheirDigits() throws IOException {
    assertThat(valueOf(List.of((byte) 1, (short) 2, Long.MIN_VALUE, 0.1f, -0.0, 1e300)))
        .isEqualTo("[1,2,-9223372036854775808,0.1,-0.0,1.0E300]");
    assertThat(valueOf(List.of(new BigDecimal("1.10"), BigInteger.TEN.pow(20))))
        .isEqualTo("[1.10,100000000000000000000]");
    assertThat(valueOf(List.of(Double.NaN, Float.NEGATIVE_INFINITY)))
        .isEqualTo("['NaN','-Infinity']");
  }

  @Test
  void noValueIsTurnedToNull() throws IOException {
    assertThat(valueOf(List.of('c', TimeUnit.DAYS, String.class, LocalDate.of(2020, 1, 2))))
        .isEqualTo("['c','DAYS','java.lang.String','2020-01-02']");
    assertThat(valueOf(List.of(Set.of(1), new byte[] {1}, new char[] {'a'}, OptionalLong.of(2))))
        .isEqualTo("[[1],[1],['a'],2]");
    assertThat(valueOf(Map.of("a", Map.of(1, Map.entry(true, Map.of())))))
        .isEqualTo("{'a':[{'key':1,'value':{'key':true,'value':{}}}]}");
  }

  @Test
  void everyCharacterSurvivesAsValueAndAsKey() throws IOException {
    StringBuilder all = new StringBuilder("😀");
    for (int c = Character.MAX_VALUE; c >= 0; c--) {
      all.append((char) c);
    }
    String text = all.toString();
    assertThat(parse(lit(text).toJSON()).get(0).get("value").asText()).isEqualTo(text);
    String key = "\"\\\n\0é";
    assertThat(parse(lit(Map.of(key, 1)).toJSON()).get(0).get("value").has(key)).isTrue();
  }

  @Test
  void prettyJsonHasJacksonsLayout() throws IOException {
    Expr tree =
        call(
            "f",
            new Exists(query()),
            call("g"),
            lit(Map.of()),
            lit(List.of(List.of(1), Map.of("a", 2))));
    assertThat(tree.prettyJson())
        .isEqualTo(parse(tree.toJSON()).toPrettyString().replace(System.lineSeparator(), "\n"));
  }

  @Test
  void dataThatRefersToItselfIsMarkedAndSharedDataIsNot() throws IOException {
    List<Object> list = new ArrayList<>();
    list.add(list);
    assertThat(valueOf(list)).isEqualTo("[{'cycle-to':'java.util.ArrayList'}]");

    List<Integer> shared = List.of(1);
    assertThat(valueOf(List.of(shared, shared))).isEqualTo("[[1],[1]]");

    List<Object> owners = new ArrayList<>();
    Expr owner = lit(owners);
    owners.add(owner);
    assertThat(compact(owner)).endsWith("'value':[{'cycle-to':'Lit'}]}]");
  }

  @Test
  void depthOfEveryKindIsSafe() throws Exception {
    assertThat(endOnSmallStack(chain(lit(0))::toJSON)).endsWith("\"value\":0}]");
    assertThat(endOnSmallStack(alternatingFamilies()::toJSON)).endsWith("]}]}]".repeat(10));
    Object lists = 0;
    for (int i = 0; i < DEEP; i++) {
      lists = List.of(lists);
    }
    assertThat(endOnSmallStack(lit(lists)::toJSON)).endsWith("]".repeat(90) + "}]");
  }

  @Test
  void indentationStopsGrowing() {
    String json = nest(1000, lit(0), Lit::new).prettyJson();
    assertThat(json.lines().mapToInt(line -> line.indexOf('"')).max().orElseThrow()).isEqualTo(128);
  }

  @Test
  void aStringPastTheLimitIsRefused() {
    Expr shared = doublings(lit("x".repeat(100_000)));
    assertThat(assertThrows(TreeException.class, shared::toJSON))
        .hasMessageThat()
        .contains("limit of 200000000 characters");
  }

  @Test
  void streamingWritesTheSameText() throws IOException {
    Expr wide = new Call("f", Collections.nCopies(1000, lit(1)));
    StringWriter out = new StringWriter();
    wide.toJSON(out);
    assertThat(out.toString()).isEqualTo(wide.toJSON());
    assertThat(parse(out.toString())).hasSize(1001);
  }
}
