package dev.treenode.samples.language.expressions;

import java.util.Optional;

/** What each visible name stands for. It is immutable, so a binding ends with its {@code let}. */
final class Names<T> {
  private record Binding<T>(String name, T value, Names<T> outer) {}

  private final Optional<Binding<T>> innermost;

  private Names(Optional<Binding<T>> innermost) {
    this.innermost = innermost;
  }

  static <T> Names<T> none() {
    return new Names<>(Optional.empty());
  }

  Names<T> with(String name, T value) {
    return new Names<>(Optional.of(new Binding<>(name, value, this)));
  }

  T get(String name) {
    for (var at = innermost; at.isPresent(); at = at.get().outer.innermost) {
      if (at.get().name.equals(name)) {
        return at.get().value;
      }
    }
    throw new ExpressionException(name + " is not declared");
  }
}
