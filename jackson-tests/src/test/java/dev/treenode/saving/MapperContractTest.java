package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.saving.Encoding.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import com.google.common.base.Throwables;
import dev.treenode.Meta;
import dev.treenode.format.TreeOptions;
import dev.treenode.saving.Expr.Add;
import dev.treenode.saving.Expr.Any;
import dev.treenode.saving.Expr.Lit;
import dev.treenode.saving.Expr.Var;
import dev.treenode.saving.Samples.Point;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.time.Instant;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What Jackson promises of copies, writers, default typing and serialization holds for trees. */
class MapperContractTest {
  private static final Comparator<String> BY_LENGTH =
      (Comparator<String> & Serializable) (a, b) -> Integer.compare(a.length(), b.length());

  @JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)
  static final class Symbol {
    public String name = "s";
  }

  static class Holder {
    public Object anything;
    public Expr expr;
  }

  private final TreeOptions<?> module =
      Samples.MODULE.withDataTypes(Point.class, Date.class, Symbol.class);
  private final Saver mapper = Jackson.mapper(module);
  private final Expr point = new Any(new Point(1, 2));

  private static void assertSaved(Saver mapper, Expr tree, String part) throws IOException {
    assertThat(mapper.writeValueAsString(tree)).contains(json(part));
    assertThat(mapper.roundTrip(tree, Expr.class)).isEqualTo(tree);
  }

  @Test
  void aCopyUsesItsOwnSerializersAndNamingStrategy() throws IOException {
    assertSaved(mapper, point, "'fromLeft':1");

    assertSaved(mapper.with(Setting.SNAKE_CASE), point, "'@value':{'from_left':1");
    assertSaved(mapper.with(Setting.POINTS_AS_TEXT), point, "'@value':'1x2'");
    assertSaved(mapper.with(Setting.INTS_AS_TEXT), new Lit(1), "'value':'1'");

    assertSaved(mapper, point, "'fromLeft':1");
    assertSaved(mapper, new Lit(1), "'value':1");
  }

  @Test
  void aCopyThatIsUsedFirstLeavesTheOriginalAlone() throws IOException {
    assertSaved(mapper.with(Setting.POINTS_AS_TEXT), point, "'1x2'");
    assertSaved(mapper, point, "'fromLeft':1");
  }

  @Test
  void aCopyKeepsItsOwnWaysWithAStreamThatNoMapperMade() throws IOException {
    for (Saver each : List.of(mapper, mapper.with(Setting.SNAKE_CASE))) {
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      each.writeToForeignStream(saved, point);

      assertThat(each.readFromForeignStream(saved.toByteArray(), Expr.class)).isEqualTo(point);
      assertThat(saved.toString(UTF_8)).isEqualTo(each.writeValueAsString(point));
    }
    byte[] asText = mapper.with(Setting.POINTS_AS_TEXT).writeValueAsBytes(point);
    assertThat(mapper.with(Setting.POINTS_AS_TEXT).readFromForeignStream(asText, Expr.class))
        .isEqualTo(point);
  }

  @Test
  void aCopyAndAWriterUseTheirOwnDateFormat() throws IOException {
    Expr midnight = new Any(Date.from(Instant.parse("1999-12-31T00:00:00Z")));
    Expr noon = new Any(Date.from(Instant.parse("1999-12-31T12:00:00Z")));
    assertThat(mapper.roundTrip(noon, Expr.class)).isEqualTo(noon);

    for (Saver days : List.of(mapper.with(Setting.DAYS), mapper.withWriter(Setting.DAYS))) {
      assertSaved(days, midnight, "'31.12.1999'");
      assertThat(days.writeError(noon)).contains("Date back as a different value");
    }
    assertThat(mapper.roundTrip(noon, Expr.class)).isEqualTo(noon);
  }

  @Test
  void quotedNumbersKeepTheirClassInAnObject() throws IOException {
    Expr seven = new Any(List.of(7, "7", true));
    assertSaved(mapper, seven, "[7,'7',true]");

    for (Saver quoting :
        List.of(
            mapper.with(Setting.QUOTED_NUMBERS),
            mapper.withWriter(Setting.QUOTED_NUMBERS),
            mapper.with(Setting.INTS_AS_TEXT))) {
      assertSaved(quoting, seven, "[{'@type':'Integer','@value':'7'},'7',true]");
      for (Stmt tree : List.of(Samples.ordinary(), Samples.tabled())) {
        Samples.assertSame(mapper.readValue(quoting.writeValueAsBytes(tree), Stmt.class), tree);
      }
    }
    assertSaved(mapper, seven, "[7,'7',true]");
  }

  @ParameterizedTest
  @EnumSource(names = {"TYPING_OF_RECORDS", "TYPING_IN_WRAPPERS"})
  void underDefaultTypingARootIsReadAsAnObjectOrAsATree(Setting setting) throws IOException {
    Saver typing = mapper.with(setting);
    for (Expr tree : List.of(new Add(new Lit(1), null), Samples.doubled(2))) {
      byte[] saved = typing.writeValueAsBytes(tree);

      for (Class<?> type : List.of(Object.class, Expr.class, Add.class)) {
        assertThat(typing.readValue(saved, type)).isEqualTo(tree);
      }
      assertThat(typing.readValue(mapper.writeValueAsBytes(tree), Expr.class)).isEqualTo(tree);
    }
  }

  @Test
  void defaultTypingWrapsOnlyWhatItMust() throws IOException {
    Saver typing = mapper.with(Setting.TYPING);
    Holder holder = new Holder();
    holder.anything = Samples.doubled(1);
    holder.expr = new Lit(1);

    String json = typing.writeValueAsString(holder);

    assertThat(json).endsWith(json("'expr':{'@type':'Lit','value':1}}"));
    assertThat(typing.readValue(json, Holder.class).anything).isEqualTo(holder.anything);
    assertSaved(typing, new Lit(1), "{'@type':'Lit','value':1}");
  }

  @Test
  void aFamilysOwnTypeAnnotationsAreIgnored() throws IOException {
    Saver own = mapper.with(Setting.ANNOTATED_ROOT);

    assertThat(own.writeValueAsString(new Lit(1))).isEqualTo(json("{'@type':'Lit','value':1}"));
    assertThat(own.roundTrip(new Lit(1), Expr.class)).isEqualTo(new Lit(1));
  }

  @Test
  void aMapperTravelsWithAllThatItsModuleWasTold() throws Exception {
    Saver full =
        Jackson.mapper(
            module
                .withComparator("byLength", BY_LENGTH)
                .withConversion(BitSet.class, long[].class, BitSet::toLongArray, BitSet::valueOf)
                .withFormerName(Lit.class, "Number")
                .withAddedComponent(Lit.class, "value", 4));
    List<Object> data = List.of(new TreeSet<>(BY_LENGTH), new BitSet(), new Point(1, 2));
    Expr tree =
        new Add(new Var("x", Samples.meta()), new Any(List.of(data, new Plan.Scan("orders"))));
    Saver unused = full.shipped();
    String saved = full.writeValueAsString(tree);
    assertThat(full.readValue(saved, Expr.class)).isEqualTo(tree);

    for (Saver shipped : List.of(unused, full.shipped(), unused.with(Setting.LENIENT).shipped())) {
      assertThat(shipped.writeValueAsString(tree)).isEqualTo(saved);
      assertThat(shipped.readValue(saved, Expr.class)).isEqualTo(tree);
      assertThat(shipped.readValue(json("{'@type':'Number'}"), Expr.class)).isEqualTo(new Lit(4));
    }
  }

  @Test
  void theLaterOfTwoModulesWins() throws IOException {
    Saver both = Jackson.mapper(Jackson.module(ExprTrees.family())).with(module);

    assertSaved(both, new Var("x", Meta.NONE.withTag(Samples.NOTE, "n")), "'note':'n'");
  }

  @Test
  void tryingDataOutSpendsNoObjectId() throws IOException {
    assertThat(mapper.writeValueAsString(new Any(new Symbol())))
        .contains(json("{'@id':1,'name':'s'}"));
  }

  @Test
  void aFailureOfTheStreamIsKept() {
    OutputStream stream =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("full");
          }
        };

    Exception failure =
        assertThrows(
            Exception.class,
            () -> mapper.writeToForeignStream(stream, new Any("x".repeat(100_000))));

    assertThat(Throwables.getRootCause(failure)).hasMessageThat().isEqualTo("full");
    assertThat(failure).hasMessageThat().doesNotContain("Cannot write");
  }

  @Test
  @EnabledIfSystemProperty(named = "jackson.expected", matches = ".+")
  void theBuildHasPutTheOldestJacksonInPlace() {
    Object version =
        Jackson.CURRENT == Jackson.TWO
            ? new com.fasterxml.jackson.databind.ObjectMapper().version()
            : new tools.jackson.databind.ObjectMapper().version();

    assertThat(version.toString()).isEqualTo(System.getProperty("jackson.expected"));
  }

  @Test
  void xmlIsRefused() {
    assertThat(Jackson.CURRENT.newMapper("xml").with(module).writeError(new Lit(1)))
        .isEqualTo(
            "Cannot write Lit: this mapper's encoding cannot hold a tree's objects, arrays and"
                + " nulls. Use JSON, CBOR or Smile.");
  }
}
