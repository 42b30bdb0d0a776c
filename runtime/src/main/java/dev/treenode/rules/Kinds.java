package dev.treenode.rules;

import dev.treenode.TreeNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a node's {@link Kind}. Classes are learnt as they are met, since families may be open. */
final class Kinds {
  private final List<Rule> rules;
  private final List<Kind> known = new ArrayList<>();

  // Read without the lock: a kind is immutable, and a stale miss only leads to learn().
  private @Nullable Kind[] table = new Kind[1];

  Kinds(List<Rule> rules) {
    this.rules = rules;
  }

  Kind of(TreeNode<?> node) {
    @Nullable Kind[] kinds = table;
    Class<?> nodeClass = node.getClass();
    int mask = kinds.length - 1;
    for (int i = System.identityHashCode(nodeClass); ; i++) {
      Kind kind = kinds[i & mask];
      if (kind == null) {
        return learn(node);
      } else if (kind.nodeClass == nodeClass) {
        return kind;
      }
    }
  }

  private synchronized Kind learn(TreeNode<?> node) {
    for (Kind kind : known) {
      if (kind.nodeClass == node.getClass()) {
        return kind;
      }
    }
    Kind learnt = new Kind(node, rules);
    known.add(learnt);
    // Sparse, since each collision costs a mispredicted branch.
    @Nullable Kind[] kinds = new Kind[Integer.highestOneBit(known.size()) * 32];
    for (Kind kind : known) {
      int i = System.identityHashCode(kind.nodeClass);
      while (kinds[i & (kinds.length - 1)] != null) {
        i++;
      }
      kinds[i & (kinds.length - 1)] = kind;
    }
    table = kinds;
    return learnt;
  }
}
