package dev.treenode.saving;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.treenode.Meta;
import dev.treenode.NotChild;
import dev.treenode.Origin;
import dev.treenode.TreeNodeClass;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/** A family with the supertype. The stored fixtures depend on its names. */
@TreeNodeClass(visitors = false)
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Call(String name, List<Expr> args) implements Expr {}

  sealed interface Name extends Expr {}

  record Var(String name, Meta meta) implements Name {
    public Var {
      if (name != null && name.isEmpty()) {
        throw new IllegalArgumentException("a name cannot be empty");
      }
    }
  }

  record Assign(Name target, Expr value) implements Expr {}

  record Cast(Expr operand, String type, DataType to) implements Expr {}

  record Any(Object value) implements Expr {}

  record Use(@NotChild Expr declaration) implements Expr {}

  record Nothing() implements Expr {}

  enum Bool implements Expr {
    TRUE,
    FALSE {}
  }

  record When(Expr test, Expr result) {}

  record Labelled<L, T>(L label, T item) {}

  sealed interface Item {
    record Aliased(Expr expr, Optional<String> alias) implements Item {}

    record Star(List<String> qualifier) implements Item {}

    enum Keyword implements Item {
      DEFAULT
    }
  }

  @SuppressWarnings("ArrayRecordComponent")
  record Shapes(
      Optional<Expr> optional,
      Optional<Optional<Expr>> twice,
      List<List<Expr>> rows,
      Expr[] array,
      Map<String, Expr> named,
      SortedMap<Long, List<Expr>> sorted,
      Map.Entry<String, Expr> entry,
      ArrayList<Expr> mutable,
      ImmutableList<Expr> guavaList,
      ImmutableMap<String, Expr> guavaMap,
      List<When> branches,
      Labelled<List<Long>, Expr> labelled,
      List<Item> items)
      implements Expr {}

  @SuppressWarnings("ArrayRecordComponent")
  record Scalars(
      boolean flag,
      byte tiny,
      char letter,
      long big,
      float single,
      double real,
      BigDecimal exact,
      byte[] bytes,
      Set<Long> longs,
      Origin origin)
      implements Expr {}

  sealed interface DataType {
    record Varchar(int length) implements DataType {}

    record ArrayOf(DataType element) implements DataType {}

    enum Simple implements DataType {
      INT
    }
  }
}
