package dev.treenode.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The checks, listeners and switches that were added to a {@link RuleExecutor}. */
record Options<N>(
    List<Function<? super N, Optional<String>>> inputChecks,
    List<BiFunction<? super N, ? super N, Optional<String>>> changeChecks,
    List<Consumer<? super RuleChange>> listeners,
    boolean checksIdempotence,
    boolean prunes) {

  static <N> Options<N> defaults() {
    return new Options<>(List.of(), List.of(), List.of(), false, true);
  }

  Options<N> checkingInput(Function<? super N, Optional<String>> check) {
    return new Options<>(
        plus(inputChecks, check), changeChecks, listeners, checksIdempotence, prunes);
  }

  Options<N> checkingChanges(BiFunction<? super N, ? super N, Optional<String>> check) {
    return new Options<>(
        inputChecks, plus(changeChecks, check), listeners, checksIdempotence, prunes);
  }

  Options<N> tracing(Consumer<? super RuleChange> listener) {
    return new Options<>(
        inputChecks, changeChecks, plus(listeners, listener), checksIdempotence, prunes);
  }

  Options<N> checkingIdempotence() {
    return new Options<>(inputChecks, changeChecks, listeners, true, prunes);
  }

  Options<N> unpruned() {
    return new Options<>(inputChecks, changeChecks, listeners, checksIdempotence, false);
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return List.copyOf(Stream.concat(list.stream(), Stream.of(last)).toList());
  }
}
