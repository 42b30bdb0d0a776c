package dev.treenode.rules;

import dev.treenode.rules.index.Thresholds;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The checks, listeners and switches that were added to a {@link RuleExecutor}. They are changed
 * only in a new copy, before an executor takes that.
 */
final class Options {
  List<Function<Object, Optional<String>>> inputChecks = List.of();
  List<BiFunction<Object, Object, Optional<String>>> changeChecks = List.of();
  List<Consumer<? super RuleChange>> listeners = List.of();
  boolean checksIdempotence;
  boolean prunes = true;
  @Nullable Duration timeLimit;
  Thresholds thresholds = Thresholds.DEFAULT;

  Options copy() {
    Options copy = new Options();
    copy.inputChecks = inputChecks;
    copy.changeChecks = changeChecks;
    copy.listeners = listeners;
    copy.checksIdempotence = checksIdempotence;
    copy.prunes = prunes;
    copy.timeLimit = timeLimit;
    copy.thresholds = thresholds;
    return copy;
  }

  static <T> List<T> plus(List<T> list, T last) {
    return List.copyOf(Stream.concat(list.stream(), Stream.of(last)).toList());
  }
}
