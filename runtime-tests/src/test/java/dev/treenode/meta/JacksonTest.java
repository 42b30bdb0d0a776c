package dev.treenode.meta;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnoreType;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.meta.Term.Num;
import dev.treenode.meta.Term.Sum;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JacksonTest {
  /** Writes a Meta as [line, position], or as [] when it has none. */
  static class MetaToPosition extends StdConverter<Meta, int[]> {
    @Override
    public int[] convert(Meta meta) {
      Origin origin = meta.origin();
      return IntStream.concat(origin.line().stream(), origin.startPosition().stream()).toArray();
    }
  }

  static class PositionToMeta extends StdConverter<int[], Meta> {
    @Override
    public Meta convert(int[] at) {
      return at.length == 0 ? Meta.NONE : Meta.of(Origin.at(at[0], at[1]));
    }
  }

  @JsonSerialize(converter = MetaToPosition.class)
  @JsonDeserialize(converter = PositionToMeta.class)
  interface MetaAsPosition {}

  @JsonIgnoreType
  interface Ignored {}

  private final Term term = new Sum(new Num(1, Meta.of(Origin.at(3, 7))), new Num(2));

  @Test
  void metaCanBeLeftOut() throws IOException {
    SimpleModule absentMeta =
        new SimpleModule()
            .setMixInAnnotation(Meta.class, Ignored.class)
            .addDeserializer(Meta.class, new NoMeta());
    ObjectMapper mapper = new ObjectMapper().registerModule(absentMeta);

    String json = mapper.writeValueAsString(term);
    Term read = mapper.readValue(json, Term.class);

    assertThat(json)
        .isEqualTo(
            """
            {"@type":"Sum","left":{"@type":"Num","value":1},"right":{"@type":"Num","value":2}}""");
    assertThat(read).isEqualTo(term);
    assertThat(read.meta()).isSameInstanceAs(Meta.NONE);
  }

  static class NoMeta extends JsonDeserializer<Meta> {
    @Override
    public Meta deserialize(JsonParser parser, DeserializationContext context) throws IOException {
      parser.skipChildren();
      return Meta.NONE;
    }

    @Override
    public Meta getNullValue(DeserializationContext context) {
      return Meta.NONE;
    }
  }

  @Test
  void positionsCanBeKept() throws IOException {
    ObjectMapper mapper = new ObjectMapper().addMixIn(Meta.class, MetaAsPosition.class);

    String json = mapper.writeValueAsString(term);
    Term read = mapper.readValue(json, Term.class);

    assertThat(json).contains("{\"@type\":\"Num\",\"value\":1,\"meta\":[3,7]}");
    assertThat(read).isEqualTo(term);
    assertThat(read.map(node -> node.meta().origin()))
        .containsExactly(Origin.NONE, Origin.at(3, 7), Origin.NONE)
        .inOrder();
  }
}
