package dev.treenode.samples.lineagesql.functions;

import dev.treenode.samples.lineagesql.script.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.flink.table.functions.FunctionKind;
import org.apache.flink.table.types.DataType;

/**
 * Looks for result types of missing functions with which Flink accepts a statement. It goes on from
 * each change that takes validation further, and comes back if that leads nowhere.
 */
public final class ShapeSearch {
  /** The outcome of validating a statement once. */
  public interface Attempt {
    /** Returns a number that grows as validation goes on. */
    int progress();

    /** Returns a text that is the same for the same fault, whatever types it is about. */
    String fault();

    /** Tells whether it has failed, and in a way that other types might put right. */
    boolean mayDependOnTypes();
  }

  private static final int MAX_ATTEMPTS = 600;

  private final MissingFunctions functions;
  private final List<Optional<DataType>> types;
  private final Set<Object> seen = new HashSet<>();
  private int attemptsLeft = MAX_ATTEMPTS;

  public ShapeSearch(MissingFunctions functions, List<Token> words) {
    this.functions = functions;
    this.types =
        Shape.types(
            IntStream.range(1, words.size())
                .filter(i -> words.get(i - 1).is(".") && words.get(i).isName())
                .mapToObj(i -> words.get(i).content())
                .distinct()
                .toList());
  }

  /** Returns the attempt that got furthest. If it is a success, the functions keep its shapes. */
  public <A extends Attempt> A run(A first, Supplier<A> attempt) {
    A best = first;
    isNew(first);
    for (Map<StandIn, Shape> change : changes()) {
      if (attemptsLeft-- <= 0) {
        break;
      }
      Map<StandIn, Shape> before = apply(change);
      A next = attempt.get();
      if (next.progress() >= first.progress() && isNew(next)) {
        next = next.mayDependOnTypes() ? run(next, attempt) : next;
        if (!next.mayDependOnTypes()) {
          return next;
        }
        best = next.progress() >= best.progress() ? next : best;
      }
      apply(before);
    }
    return best;
  }

  /** The same fault is worth another search only once other functions are taken for aggregates. */
  private boolean isNew(Attempt attempt) {
    Set<StandIn> aggregates =
        functions.involved().stream()
            .filter(function -> function.shape().kind() == FunctionKind.AGGREGATE)
            .collect(Collectors.toSet());
    return seen.add(List.of(attempt.fault(), aggregates));
  }

  private static Map<StandIn, Shape> apply(Map<StandIn, Shape> change) {
    Map<StandIn, Shape> before = new HashMap<>();
    change.forEach(
        (function, shape) -> {
          before.put(function, function.shape());
          function.take(shape);
        });
    return before;
  }

  /** One function at a time, then two or all alike, as one operator may need, then two unlike. */
  private List<Map<StandIn, Shape>> changes() {
    List<StandIn> all = functions.involved();
    List<Map<StandIn, Shape>> changes = new ArrayList<>();
    for (StandIn function : all) {
      types.forEach(type -> changes.add(alike(List.of(function), type)));
      FunctionKind kind = function.shape().kind();
      if (kind != FunctionKind.TABLE) {
        FunctionKind other =
            kind == FunctionKind.SCALAR ? FunctionKind.AGGREGATE : FunctionKind.SCALAR;
        changes.add(Map.of(function, function.shape().withKind(other, 0)));
      }
    }
    for (int count = 2; count <= all.size(); count++) {
      for (int from = 0; from + count <= all.size() && (from == 0 || count == 2); from++) {
        List<StandIn> together = all.subList(from, from + count);
        types.forEach(type -> changes.add(alike(together, type)));
      }
    }
    for (Optional<DataType> type : all.size() > 1 ? types : List.<Optional<DataType>>of()) {
      for (Optional<DataType> other : types) {
        Map<StandIn, Shape> change = alike(all.subList(0, 1), type);
        change.putAll(alike(all.subList(1, 2), other));
        changes.add(change);
      }
    }
    changes.removeIf(
        change ->
            change.entrySet().stream()
                .allMatch(each -> each.getKey().shape().equals(each.getValue())));
    return changes.stream().distinct().toList();
  }

  private static Map<StandIn, Shape> alike(List<StandIn> functions, Optional<DataType> type) {
    Map<StandIn, Shape> change = new HashMap<>();
    functions.forEach(function -> change.put(function, function.shape().withType(type)));
    return change;
  }
}
