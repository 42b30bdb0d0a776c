package dev.treenode.rules;

import dev.treenode.Metadata;
import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A family with its own metadata, factories that simplify, sets, keys and an adapted container. */
@TreeNodeClass(metadata = Formula.Span.class, adapters = Formula.Chains.class, visitors = false)
sealed interface Formula {
  record Span(int start) {}

  record Num(int value, Span span) implements Formula {}

  record Name(String text, @Metadata int uses) implements Formula {}

  /** Its factory may return a grandchild, or a leaf of its own. */
  record Not(Formula operand) implements Formula {
    @Rebuild
    static Formula of(Formula operand) {
      if (operand instanceof Num num && num.value() > 2) {
        return new Num(0, num.span());
      }
      return operand instanceof Not not ? not.operand() : new Not(operand);
    }
  }

  /** Its factory may return a child, reorder the children, or put them below new nodes. */
  record Both(Formula left, Formula right, Span span) implements Formula {
    @Rebuild
    static Formula of(Formula left, Formula right, Span span) {
      if (left instanceof Num num && num.value() == 0) {
        return right;
      } else if (left instanceof Not a && right instanceof Not b) {
        return new Not(new Row(Chains.wrap(List.of(a.operand(), b.operand()))));
      }
      boolean swaps = right instanceof Name && !(left instanceof Name);
      return new Both(swaps ? right : left, swaps ? left : right, span);
    }
  }

  record Any(Set<Formula> terms) implements Formula {}

  record Weights(Map<Formula, Integer> weights) implements Formula {}

  record Row(Chain<Formula> items) implements Formula {}

  /** A container that the processor does not know. */
  final class Chain<T> {
    private final List<T> items;

    private Chain(List<T> items) {
      this.items = items;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Chain<?> chain && items.equals(chain.items);
    }

    @Override
    public int hashCode() {
      return items.hashCode();
    }

    @Override
    public String toString() {
      return items.toString();
    }
  }

  final class Chains {
    private Chains() {}

    static <T> List<T> unwrap(Chain<T> chain) {
      return new ArrayList<>(chain.items);
    }

    /** Leaves out an item that is there already. */
    static <T> Chain<T> wrap(List<T> parts) {
      return new Chain<>(parts.stream().distinct().toList());
    }
  }
}
