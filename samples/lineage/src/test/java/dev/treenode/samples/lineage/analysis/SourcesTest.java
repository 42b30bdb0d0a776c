package dev.treenode.samples.lineage.analysis;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SourcesTest {
  private final Table table = new Table(List.of("in"));
  private final List<Sources> columns =
      IntStream.range(0, 100).mapToObj(i -> Sources.of(new Column(table, "c" + i))).toList();

  @Test
  void aChainThatAddsNoSourcesStaysShort() {
    Sources top = Sources.merge(columns);
    for (int i = 0; i < 10_000; i++) {
      top = Sources.merge(List.of(top, columns.get(0)));
    }
    assertThat(top.toSet()).hasSize(100);
    assertThat(top.treeHeight()).isAtMost(100);
  }

  @Test
  void aLargeSharedSetHasTheKindOfEachPathToIt() {
    Sources shared = Sources.merge(Kind.TRANSFORMATION, List.of(Sources.merge(columns)));
    Sources summed = Sources.merge(Kind.AGGREGATION, List.of(shared));
    Sources tested = Sources.merge(Kind.FILTER, List.of(summed));
    List<Use> uses = Sources.merge(List.of(shared, summed, tested)).sorted();

    assertThat(uses).hasSize(300);
    assertThat(uses.stream().limit(3).map(Use::kind).toList())
        .containsExactly(Kind.TRANSFORMATION, Kind.AGGREGATION, Kind.FILTER);
  }
}
