package dev.treenode.samples.benchmarks.trees;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Passes a callback off as an instance of another class. A call site that has seen three classes
 * inlines none of them, as in a program with many passes. Only {@link #NONE} is ever timed.
 */
@SuppressWarnings("UnnecessaryMethodReference") // Each is a class of its own.
public enum Disguise {
  // In the order of use. The timed class comes last, when the JVM has no room left to note it.
  FIRST,
  SECOND,
  THIRD,
  NONE;

  /** Returns the one of these that belongs to this disguise. */
  public <T> T pick(T plain, T first, T second, T third) {
    return switch (this) {
      case NONE -> plain;
      case FIRST -> first;
      case SECOND -> second;
      case THIRD -> third;
    };
  }

  /** Returns a function as an instance of this disguise's class. */
  public <T, R> Function<T, R> function(Function<T, R> f) {
    return pick(f, f::apply, f::apply, f::apply);
  }

  <T, U, R> BiFunction<T, U, R> biFunction(BiFunction<T, U, R> f) {
    return pick(f, f::apply, f::apply, f::apply);
  }

  /** Returns an action as an instance of this disguise's class. */
  public <T> Consumer<T> consumer(Consumer<T> f) {
    return pick(f, f::accept, f::accept, f::accept);
  }

  /** Returns a hook as an instance of this disguise's class. */
  public <T, U> BiConsumer<T, U> biConsumer(BiConsumer<T, U> f) {
    return pick(f, f::accept, f::accept, f::accept);
  }

  <T> Predicate<T> predicate(Predicate<T> f) {
    return pick(f, f::test, f::test, f::test);
  }
}
