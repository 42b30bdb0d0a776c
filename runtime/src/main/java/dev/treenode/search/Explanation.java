package dev.treenode.search;

import dev.treenode.rules.Rule;
import dev.treenode.search.Memo.Merge;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rules that make two terms equivalent. The merges link the members of each group into a
 * tree, so one path leads from any member to another. A merge on it may rest on others in turn,
 * where its terms have other children than their members.
 */
final class Explanation {
  /** A member in the tree of its group. */
  private static final class Vertex {
    final List<Merge> merges = new ArrayList<>(2);
    int depth = -1;
    @Nullable Merge up;

    /** Its parent once the merge up to that has been explained, and itself until then. */
    Vertex explainedTo = this;

    Vertex top() {
      Vertex top = this;
      while (top.explainedTo != top) {
        top = top.explainedTo = top.explainedTo.explainedTo;
      }
      return top;
    }
  }

  private final Map<Member, Vertex> vertices = new HashMap<>();
  private final Deque<Term> open = new ArrayDeque<>();
  private final Map<Integer, Rule<?>> steps = new TreeMap<>();

  Explanation(List<Merge> merges) {
    for (Merge merge : merges) {
      vertex(merge.from()).merges.add(merge);
      vertex(merge.to()).merges.add(merge);
    }
  }

  List<Rule<?>> rulesBetween(Term input, Term result) {
    connect(input, result);
    Set<Term> done = new HashSet<>();
    while (!open.isEmpty()) {
      Term term = open.remove();
      if (done.add(term)) {
        for (int i = 0; i < term.children.length; i++) {
          connect(term.children[i], term.member.children[i]);
        }
      }
    }
    return steps.values().stream().distinct().toList();
  }

  private void connect(Term from, Term to) {
    if (from == to) {
      return;
    }
    open.addAll(List.of(from, to));
    hangFrom(vertex(from));
    Vertex a = vertex(from).top();
    for (Vertex b = vertex(to).top(); a != b; a = a.top(), b = b.top()) {
      Vertex lower = a.depth > b.depth ? a : b;
      Merge merge = Objects.requireNonNull(lower.up);
      lower.explainedTo = across(merge, lower);
      open.addAll(List.of(merge.from(), merge.to()));
      if (merge.rule() != null) {
        steps.put(merge.number(), merge.rule());
      }
    }
  }

  /** Gives the vertices of a group their parents and depths, unless they have them. */
  private void hangFrom(Vertex root) {
    Deque<Vertex> reached = new ArrayDeque<>(root.depth < 0 ? List.of(root) : List.of());
    root.depth = Math.max(root.depth, 0);
    while (!reached.isEmpty()) {
      Vertex vertex = reached.remove();
      for (Merge merge : vertex.merges) {
        Vertex other = across(merge, vertex);
        if (other.depth < 0) {
          other.depth = vertex.depth + 1;
          other.up = merge;
          reached.add(other);
        }
      }
    }
  }

  private Vertex across(Merge merge, Vertex end) {
    return vertex(vertex(merge.from()) == end ? merge.to() : merge.from());
  }

  private Vertex vertex(Term term) {
    return vertices.computeIfAbsent(term.member, unseen -> new Vertex());
  }
}
