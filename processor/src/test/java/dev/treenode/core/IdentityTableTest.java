package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.internal.IdentityTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdentityTableTest {
  @Test
  void equalKeysAndContextsStayApartAndTheLaterValueWins() {
    // Enough keys that some identity hashes collide.
    List<List<Object>> keys = Stream.<List<Object>>generate(ArrayList::new).limit(200_000).toList();
    Object context = new Object();
    IdentityTable<Integer> table = new IdentityTable<>();
    for (int i = 0; i < keys.size(); i++) {
      assertThat(table.get(keys.get(i))).isNull();
      table.put(keys.get(i), null, 0);
      table.put(keys.get(i), context, -i);
      table.put(keys.get(i), null, i);
    }
    for (int i = 0; i < keys.size(); i++) {
      assertThat(table.get(keys.get(i))).isEqualTo(i);
      assertThat(table.get(keys.get(i), context)).isEqualTo(-i);
    }
  }
}
