package dev.treenode.samples.adoption;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.adoption.Query.AllOf;
import dev.treenode.samples.adoption.Query.Boost;
import dev.treenode.samples.adoption.Query.Near;
import dev.treenode.samples.adoption.Query.Word;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.mapstruct.Mapper;
import org.mapstruct.factory.Mappers;

class OtherProcessorsTest {
  record Label(String text) {}

  @Mapper
  interface Labels {
    Label of(Word word);
  }

  @Test
  void autoValueAndImmutablesClassesAreNodesAndHelpers() {
    Query query = query("a", "b", "c");

    Query upper =
        query.transformUp(Word.class, word -> new Word(word.text().toUpperCase(Locale.ROOT)));

    assertThat(query.collect(Word.class, Word::text)).containsExactly("a", "b", "c").inOrder();
    assertThat(upper).isEqualTo(query("A", "B", "C"));
    assertThat(upper.structurallyEquals(query("A", "B", "C"))).isTrue();
    assertThat(((AllOf) upper).size()).isEqualTo(5);
  }

  @Test
  void aRewriterWorksBesideMapStruct() {
    Labels labels = Mappers.getMapper(Labels.class);

    Query doubled =
        new QueryRewriter() {
          @Override
          protected Query exitWord(Word word) {
            return new Word(labels.of(word).text().repeat(2));
          }
        }.rewrite(query("a", "b", "c"));

    assertThat(doubled).isEqualTo(query("aa", "bb", "cc"));
  }

  private static Query query(String term, String unless, String boosted) {
    Query near = Near.of(List.of(new Word(term)), Optional.of(new Word(unless)), 4);
    return AllOf.create(List.of(near), List.of(Boost.of(new Word(boosted), 2)));
  }
}
