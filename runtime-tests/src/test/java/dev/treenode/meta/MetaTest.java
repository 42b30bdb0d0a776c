package dev.treenode.meta;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import dev.treenode.TreeException;
import dev.treenode.meta.Term.Hole;
import dev.treenode.meta.Term.Num;
import dev.treenode.meta.Term.Sum;
import dev.treenode.print.TreeDiff;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.junit.jupiter.api.Test;

class MetaTest {
  private static final Tag<String> TYPE = new Tag<>("type", String.class);
  private static final Origin FULL = Origin.at(3, 7).withOffsets(40, 45).withSourceName("q.sql");

  @Test
  void aTagIsSetOnACopy() {
    Tag<String> type = new Tag<>("type", String.class);
    Term term = new Num(1);
    Term typed = term.withMeta(term.meta().withTag(type, "int"));
    assertThat(typed.meta().tag(type)).hasValue("int");
    assertThat(term.meta().tag(type)).isEmpty();
    assertThat(typed.meta().withoutTag(type).tags()).isEmpty();
  }

  @Test
  void tagsWithOneNameAndTwoTypesAreTwoKeys() {
    Tag<Integer> other = new Tag<>("type", Integer.class);
    Meta meta = Meta.NONE.withTag(TYPE, "a").withTag(other, 1).withTag(TYPE, "b");
    assertThat(meta.tags()).containsExactly(TYPE, "b", other, 1).inOrder();
    assertThrows(UnsupportedOperationException.class, () -> meta.tags().clear());
  }

  @Test
  void badTagsAndOriginsAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> new Tag<>("n", int.class));
    assertThrows(NullPointerException.class, () -> Meta.NONE.withTag(TYPE, null));
    assertThrows(IllegalArgumentException.class, () -> Origin.at(-1, 0));
    assertThrows(IllegalArgumentException.class, () -> Origin.NONE.withOffsets(-1, 2));
    assertThrows(IllegalArgumentException.class, () -> Origin.NONE.withOffsets(3, 2));
  }

  @Test
  void anOriginHasOnlyThePartsThatWereGiven() {
    assertThat(Origin.at(0, 0).line()).hasValue(0);
    assertThat(Origin.at(0, 0).startOffset()).isEmpty();
    assertThat(FULL.endOffset()).hasValue(45);
    assertThat(FULL.toString()).isEqualTo("q.sql, line 3, position 7, offsets 40 to 45");
    assertThat(Origin.NONE.toString()).isEqualTo("unknown origin");
  }

  @Test
  void metaTakesNoPartInEqualityProductsOrText() {
    Term plain = new Num(1, Meta.NONE);
    Term marked = new Num(1, Meta.of(FULL).withTag(TYPE, "int"));
    assertThat(marked).isEqualTo(plain);
    assertThat(marked.hashCode()).isEqualTo(plain.hashCode());
    assertThat(marked.structuralHash()).isEqualTo(plain.structuralHash());
    assertThat(TreeDiff.between(marked, plain)).isEmpty();
    assertThat(marked.productArity()).isEqualTo(1);
    assertThat(marked.treeString()).isEqualTo("Num 1\n");
    assertThat(marked.toJSON()).endsWith("\"num-children\":0,\"value\":1}]");
    assertThat(marked.meta().sameAs(plain.meta())).isFalse();
    assertThat(marked.meta().sameAs(Meta.NONE.withTag(TYPE, "int").withOrigin(FULL))).isTrue();
  }

  @Test
  void aNodeWithoutTheComponentRefusesToLoseMeta() {
    Term hole = new Hole();
    assertThat(hole.meta()).isSameInstanceAs(Meta.NONE);
    assertThrows(TreeException.class, () -> hole.withMeta(Meta.of(FULL)));
  }

  @Test
  void copiesAndRebuiltParentsKeepTheirMeta() {
    Meta meta = Meta.of(FULL).withTag(TYPE, "int");
    Term sum = new Sum(new Num(1), new Num(2), meta);
    assertThat(sum.makeCopy(new Num(3), new Num(4)).meta()).isSameInstanceAs(meta);
    assertThat(sum.transformDown(Num.class, num -> new Hole()).meta()).isSameInstanceAs(meta);
    assertThat(sum.transformUp(Num.class, num -> new Num(0)).meta()).isSameInstanceAs(meta);
  }

  @Test
  void aReplacementHasOnlyTheTagsThatTheRuleGaveIt() {
    Term num = new Num(1, Meta.of(FULL).withTag(TYPE, "int"));
    Term kept = num.transformUp(Num.class, old -> new Num(old.value() + 1, old.meta()));
    Term moved = num.transformUp(Num.class, old -> new Num(old.value() + 1));
    assertThat(kept.meta().tag(TYPE)).hasValue("int");
    assertThat(moved.meta().sameAs(Meta.of(FULL))).isTrue();
  }

  @Test
  void metaIsSerializable() throws Exception {
    Meta meta = Meta.of(FULL).withTag(TYPE, "int");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(meta);
    }
    Meta read =
        (Meta) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertThat(read.sameAs(meta)).isTrue();
    assertThat(read.tag(TYPE)).hasValue("int");
  }
}
