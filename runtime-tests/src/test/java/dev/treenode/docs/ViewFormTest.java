package dev.treenode.docs;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the README's example of a family without the generated supertype. */
class ViewFormTest {
  @Test
  void theViewHasTheOperations() {
    Query query = new Query.AnyOf(List.of(new Query.Word("tree"), new Query.Word("node")));
    List<Query.Word> words = QueryTrees.of(query).collect(Query.Word.class);

    assertThat(words).containsExactly(new Query.Word("tree"), new Query.Word("node")).inOrder();
  }
}
