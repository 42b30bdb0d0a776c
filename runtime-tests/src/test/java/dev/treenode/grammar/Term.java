package dev.treenode.grammar;

import dev.treenode.Meta;
import dev.treenode.Metadata;
import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A family without the supertype, with one of each kind of shape. */
@TreeNodeClass(adapters = Term.Queues.class)
sealed interface Term {
  sealed interface Atom extends Term {}

  record Lit(Object value) implements Atom {}

  record Var(String name, Meta meta) implements Atom {}

  enum Truth implements Atom {
    YES,
    NO {}
  }

  record Add(Term left, Term right) implements Term {}

  record Call(Atom function, List<Term> args) implements Term {}

  record Arm(int key, Optional<Term> body, @Metadata long id) {}

  @SuppressWarnings("ArrayRecordComponent")
  record Match(Arm[] arms) implements Term {}

  record Union(Set<Term> members) implements Term {}

  record Bag(Collection<Term> members) implements Term {}

  record Struct(Map<String, Term> fields) implements Term {}

  sealed interface Piece {}

  record Text(String text) implements Piece {}

  record Hole(Term filler) implements Piece {}

  record Template(Piece piece) implements Term {}

  record Queued(ArrayDeque<Term> terms) implements Term {}

  @SuppressWarnings("ArrayRecordComponent")
  record Bytes(byte[] values) {}

  record Ranked(int rank, Object payload) implements Comparable<Ranked> {
    @Override
    public int compareTo(Ranked other) {
      return Integer.compare(other.rank, rank);
    }
  }

  record Blob(Bytes bytes, Ranked ranked) implements Term {}

  record Embed(Step step) implements Term {}

  record Not(Term operand) implements Term {
    @Rebuild
    static Term of(Term operand) {
      return operand instanceof Not not ? not.operand() : new Not(operand);
    }
  }

  interface Queues {
    static <T> List<T> unwrap(ArrayDeque<T> queue) {
      return List.copyOf(queue);
    }

    static <T> ArrayDeque<T> wrap(List<T> parts) {
      return new ArrayDeque<>(parts);
    }
  }
}
