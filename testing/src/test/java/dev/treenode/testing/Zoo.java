package dev.treenode.testing;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.treenode.Meta;
import dev.treenode.Metadata;
import dev.treenode.NotChild;
import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A family without the supertype that has every kind of declaration, and a second that it holds.
 */
@TreeNodeClass(adapters = Zoo.Queues.class)
@SuppressWarnings({"ArrayRecordComponent", "NonApiType"})
public sealed interface Zoo {
  sealed interface Statement extends Zoo {}

  sealed interface Value extends Zoo {}

  enum Keyword implements Value {
    THIS,
    SUPER {}
  }

  record Block(List<Statement> body, Meta meta) implements Statement {}

  record If(Value test, Block then, @Nullable Block otherwise) implements Statement {}

  record Return(Optional<Value> value, @Nullable String label) implements Statement {}

  record Span(int from, int to) {
    public Span {
      if (from > to) {
        throw new IllegalArgumentException("backwards");
      }
    }
  }

  record Name(String text) {}

  record Path(List<Name> names, Optional<Name> alias, @Metadata Span span) implements Value {}

  sealed interface Type {}

  record Unit() implements Type {}

  record Arrow(Type from, List<Type> to) implements Type {}

  record Cast(Type type, Value operand, @NotChild Optional<Keyword> origin) implements Value {}

  record Primitives(boolean a, char b, byte c, short d, long e, float f, double g, Integer h)
      implements Value {}

  record Numbers(BigInteger a, BigDecimal b, OptionalInt c, OptionalLong d, OptionalDouble e)
      implements Value {}

  record Times(Instant a, Duration b, LocalDate c, LocalTime d, LocalDateTime e, DayOfWeek f)
      implements Value {}

  record Others(
      UUID id,
      Class<?> type,
      Class<? extends Number> unit,
      Object any,
      int[] ints,
      String[][] table)
      implements Value {}

  record Data(
      SortedSet<String> sorted,
      Map<String, List<Integer>> map,
      EnumSet<DayOfWeek> days,
      EnumMap<DayOfWeek, Name> names,
      ImmutableList<Long> longs,
      ImmutableMap<String, Boolean> flags)
      implements Value {}

  record Arm(int key, Optional<Value> guard, Statement body) {}

  record Match(Value subject, Arm... arms) implements Statement {}

  record Sets(Set<Value> set, Collection<Value> bag, ImmutableSet<Value> guava) implements Value {}

  record Maps(SortedMap<String, Value> fields, Map<Value, List<Value>> keyed) implements Value {}

  record Nested(ArrayList<Value[]> rows, List<Map.Entry<Value, Name>> pairs) implements Value {}

  sealed interface Piece {}

  record Text(String text) implements Piece {}

  record Hole(Value filler) implements Piece {}

  record Template(List<Piece> pieces) implements Value {}

  record Queued(ArrayDeque<Value> values) implements Value {}

  record And(List<Value> operands) implements Value {
    public And {
      operands = List.copyOf(operands);
      if (operands.size() < 2) {
        throw new IllegalArgumentException("An And has two operands or more");
      }
    }
  }

  record Not(Value operand) implements Value {
    @Rebuild
    static Value of(Value operand) {
      return operand instanceof Not not ? not.operand() : new Not(operand);
    }
  }

  record Swapped(Value first, Value second, boolean isSame) implements Value {
    @Rebuild(derived = "isSame")
    public static Value of(Value second, Value first) {
      return new Swapped(first, second, first == second);
    }
  }

  record Overloaded(Value value, Integer level) implements Value {
    public Overloaded(Keyword ignored, Integer level) {
      this((Value) new Template(List.of()), level);
    }
  }

  record Either(Collection<Value> values) implements Value {
    public Either(List<Value> ignored) {
      this(Set.<Value>of());
    }
  }

  sealed interface Several<T> {}

  record InArray<T>(T item) implements Several<T[]> {}

  record Spread(Several<Value[]> values) implements Value {}

  /** A class with a factory. */
  final class Scaled implements Value {
    private final Integer factor;
    private final Value operand;

    private Scaled(Integer factor, Value operand) {
      this.factor = factor;
      this.operand = operand;
    }

    public static Scaled of(Integer factor, Value operand) {
      return new Scaled(factor, operand);
    }

    public Integer getFactor() {
      return factor;
    }

    public Value getOperand() {
      return operand;
    }
  }

  record Subquery(Query query) implements Value {}

  @TreeNodeClass
  sealed interface Query {
    record Scan(String table) implements Query {}

    record Where(Value condition, Query input) implements Query {}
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
