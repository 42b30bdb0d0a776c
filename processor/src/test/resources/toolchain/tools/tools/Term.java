package tools;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

@TreeNodeClass(adapters = Term.Cells.class)
sealed interface Term {
  record Bytes(byte[] values) {}

  record Num(int value, Bytes bytes) implements Term {}

  record Sum(Sides sides, AtomicReference<Term> rest) implements Term {}

  interface Cells {
    static List<Term> unwrap(AtomicReference<Term> cell) {
      return List.of(cell.get());
    }

    static AtomicReference<Term> wrap(List<Term> parts) {
      return new AtomicReference<>(parts.get(0));
    }
  }
}
