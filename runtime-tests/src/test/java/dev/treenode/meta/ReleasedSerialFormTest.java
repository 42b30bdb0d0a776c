package dev.treenode.meta;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import java.io.IOException;
import java.io.ObjectInputStream;
import org.junit.jupiter.api.Test;

/** Opens values that release 0.1.0 serialized. Never write these files again with a later one. */
class ReleasedSerialFormTest {
  private static final Origin FULL = Origin.at(3, 7).withOffsets(40, 45).withSourceName("qé.sql");
  private static final Tag<String> TYPE = new Tag<>("type", String.class);
  private static final Tag<Long> COST = new Tag<>("cost", Long.class);
  private static final Tag<Origin> DECLARED = new Tag<>("declared", Origin.class);

  @Test
  void anOriginHasEveryPart() throws Exception {
    Origin origin = (Origin) open("origin");
    assertThat(origin.sourceName()).hasValue("qé.sql");
    assertThat(origin.line()).hasValue(3);
    assertThat(origin.startPosition()).hasValue(7);
    assertThat(origin.startOffset()).hasValue(40);
    assertThat(origin.endOffset()).hasValue(45);
    assertThat(origin).isEqualTo(FULL);
  }

  @Test
  void absentPartsOfAnOriginStayAbsent() throws Exception {
    assertThat(open("origin-none")).isEqualTo(Origin.NONE);
    assertThat(open("origin-offsets")).isEqualTo(Origin.NONE.withOffsets(0, 2));
  }

  @Test
  void aTagIsTheSameKey() throws Exception {
    assertThat(open("tag")).isEqualTo(TYPE);
  }

  @Test
  void aMetaHasItsOriginAndItsTagsInOrder() throws Exception {
    Meta meta = (Meta) open("meta");
    assertThat(meta.origin()).isEqualTo(FULL);
    assertThat(meta.tags())
        .containsExactly(TYPE, "int", COST, 12L, DECLARED, Origin.at(1, 0))
        .inOrder();
    assertThat(meta.withoutTag(TYPE).tag(COST)).hasValue(12L);
  }

  @Test
  void aMetaWithoutTagsTakesOne() throws Exception {
    assertThat(((Meta) open("meta-none")).sameAs(Meta.NONE)).isTrue();
    Meta tagged = ((Meta) open("meta-origin")).withTag(TYPE, "int");
    assertThat(tagged.sameAs(Meta.of(FULL).withTag(TYPE, "int"))).isTrue();
  }

  private static Object open(String name) throws IOException, ClassNotFoundException {
    try (ObjectInputStream in =
        new ObjectInputStream(
            ReleasedSerialFormTest.class.getResourceAsStream(
                "serialized-0.1.0/" + name + ".ser"))) {
      return in.readObject();
    }
  }
}
