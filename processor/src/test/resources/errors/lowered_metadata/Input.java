package lowered_metadata;

import dev.treenode.*;
import java.util.*;

record Pos(int at) {}

@TreeNodeClass(metadata = Pos.class)
sealed interface A {
  record Origin(Meta meta) implements A {}
  record Range(Pos start, Pos end) implements A {}
  record Number(@Metadata int id) implements A {}
  record Sorted(SortedMap<A, String> keys) implements A {}
}

@TreeNodeClass(metadata = Pos.class)
sealed interface B {
  record Origin() implements B {}
  record Range(Pos start, Pos stop) implements B {}
  record Number(@Metadata int line) implements B {}
  record Sorted(SortedMap<B, String> keys) implements B {}
}

// [treenode:no-twin] A.Origin has no twin to be lowered to, as B.Origin has no component meta. Write public B foldOrigin(A.Origin node) in Lower, or make the two match.
// [treenode:no-twin] A.Range has no twin to be lowered to, as B.Range has no component end. Write public B foldRange(A.Range node) in Lower, or make the two match.
// [treenode:no-twin] A.Number has no twin to be lowered to, as B.Number has no component id. Write public B foldNumber(A.Number node) in Lower, or make the two match.
// [treenode:no-twin] A.Sorted has no twin to be lowered to, as the comparator of its SortedMap cannot sort B, which is not Comparable. Write public B foldSorted(A.Sorted node, List<Map.Entry<B, String>> keys) in Lower, or make the two match.
@Lowering(from = A.class, to = B.class) class Lower extends LowerBase {} // and its own
