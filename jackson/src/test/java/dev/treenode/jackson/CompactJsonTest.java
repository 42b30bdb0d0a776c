package dev.treenode.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.SmallStack.onSmallStack;
import static dev.treenode.jackson.Encoding.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.treenode.jackson.Expr.Add;
import dev.treenode.jackson.Expr.Any;
import dev.treenode.jackson.Expr.Call;
import dev.treenode.jackson.Expr.Lit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compact JSON is written raw, and on a guess. A wrapped generator gets neither shortcut. */
class CompactJsonTest {
  record Named(Map<String, Expr> byName, TimeUnit unit) {}

  @JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)
  static final class Symbol {
    public String name = "s";
  }

  record Nested(@JsonProperty("v") Object value) {}

  private static final TreeModule MODULE =
      Samples.MODULE.withDataTypes(Named.class, Symbol.class, Nested.class);

  private final ObjectMapper mapper = new ObjectMapper().registerModule(MODULE);

  private static void assertSameAsByGenerator(ObjectWriter writer, Object value)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    StringWriter text = new StringWriter();
    for (JsonGenerator plain :
        List.of(writer.createGenerator(bytes), writer.createGenerator(text))) {
      try (JsonGenerator wrapped = new JsonGeneratorDelegate(plain, false)) {
        writer.writeValue(wrapped, value);
      }
    }
    assertThat(new String(writer.writeValueAsBytes(value), UTF_8)).isEqualTo(bytes.toString(UTF_8));
    assertThat(writer.writeValueAsString(value)).isEqualTo(text.toString());
  }

  private static List<Expr> literals(int count) {
    return new ArrayList<>(IntStream.range(0, count).mapToObj(Lit::new).toList());
  }

  @Test
  void everyShapeIsWhatTheGeneratorWouldWrite() throws IOException {
    for (Object tree : List.of(Samples.ordinary(), Samples.tabled(), Samples.meta())) {
      assertSameAsByGenerator(mapper.writer(), tree);
      assertSameAsByGenerator(mapper.writer(), Map.of("trees", List.of(tree, 1, tree)));
    }
  }

  @Test
  void soAreRandomTreesAroundTheDepthOfTheTable() throws IOException {
    Random random = new Random(3);
    for (int round = 0; round < 200; round++) {
      Expr leaf = new Call("\"/\n\u00e9\ud83c\udf33\ud83c".repeat(random.nextInt(400)), List.of());
      Expr tree = leaf;
      for (int i = random.nextInt(60); i > 0; i--) {
        tree =
            switch (random.nextInt(5)) {
              case 0 -> new Add(tree, random.nextInt(20) == 0 ? leaf : null);
              case 1 -> new Call("f", List.of(new Lit(i), tree));
              case 2 -> new Any(new Named(Map.of("\u00e9\"", tree), TimeUnit.DAYS));
              case 3 -> new Any(List.of(Map.of(1, tree)));
              default -> new Expr.Var("v", Samples.meta().withTag(Samples.FOLDED, tree));
            };
      }
      assertSameAsByGenerator(mapper.writer(), tree);
    }
  }

  @Test
  void aTreeTooLargeToHoldIsTooWhereverItsSharedNodeIs() throws IOException {
    for (int shared : new int[] {-1, 1, 20_000, 99_999}) {
      List<Expr> args = literals(100_000);
      if (shared > 0) {
        args.set(shared, args.get(0));
      }
      assertSameAsByGenerator(mapper.writer(), new Call("f", args));
    }
  }

  @Test
  void theGuessIsCheckedInTheDeepestDataOnASmallStack() throws Exception {
    Object lists = "x".repeat(3_000_000);
    for (int i = 0; i < 63; i++) {
      lists = List.of(lists);
    }
    Expr tree = new Any(lists);

    assertThat(onSmallStack(() -> Encoding.JSON.roundTrip(tree, Expr.class).equals(tree))).isTrue();
  }

  @Test
  void aLargeTreeIsStreamedAndAFailureOfTheStreamIsKept() {
    int[] read = {0};
    List<Object> texts =
        new AbstractList<>() {
          @Override
          public Object get(int index) {
            read[0]++;
            return "x".repeat(1_000_000);
          }

          @Override
          public int size() {
            return 7;
          }
        };
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("full");
          }
        };

    assertThat(assertThrows(IOException.class, () -> mapper.writeValue(full, new Any(texts))))
        .hasMessageThat()
        .isEqualTo("full");
    // The search for shared nodes reads all seven, and the writer gets no further than the third.
    assertThat(read[0]).isAtMost(7 + 3);
  }

  @Test
  void aWrongGuessSpendsNoObjectId() throws IOException {
    Expr tree = new Add(new Any(new Symbol()), Samples.doubled(1));

    assertThat(mapper.writeValueAsString(tree)).contains(json("{'@id':1,'name':'s'}"));
  }

  @Test
  void theGeneratorsSettingsApply() throws IOException {
    for (JsonWriteFeature feature : JsonWriteFeature.values()) {
      assertSameAsByGenerator(mapper.writer().with(feature), Samples.ordinary());
      assertSameAsByGenerator(mapper.writer().without(feature), Samples.ordinary());
    }
    assertSameAsByGenerator(mapper.writerWithDefaultPrettyPrinter(), Samples.ordinary());
    ObjectMapper single =
        new ObjectMapper(new JsonFactoryBuilder().quoteChar('\'').build()).registerModule(MODULE);
    assertThat(single.writeValueAsString(new Lit(1))).isEqualTo("{'@type':'Lit','value':1}");
  }

  @Test
  void theLimitOnNestingCountsTheTreeAroundItsData() {
    Object lists = 1;
    for (int i = 0; i < 180; i++) {
      lists = Arrays.asList(lists);
    }
    Expr data = new Any(new Nested(lists));
    Expr tree = Samples.chain(30, inner -> new Add(inner, inner instanceof Lit ? data : null));
    for (int limit : new int[] {20, 200}) {
      ObjectMapper limited = new ObjectMapper().registerModule(MODULE);
      limited
          .getFactory()
          .setStreamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(limit).build());

      assertThat(assertThrows(JsonMappingException.class, () -> limited.writeValueAsBytes(tree)))
          .hasMessageThat()
          .contains("exceeds the maximum allowed (" + limit);
    }
  }
}
