package dev.treenode.samples.language;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a pass knows about each name that is visible in one block. */
final class Scope<T> {
  private final @Nullable Scope<T> outer;
  private final Map<String, T> names = new HashMap<>();

  Scope() {
    this(null);
  }

  private Scope(@Nullable Scope<T> outer) {
    this.outer = outer;
  }

  Scope<T> nested() {
    return new Scope<>(this);
  }

  /** Binds a name here, hiding any earlier binding, and returns this scope. */
  Scope<T> declare(String name, T value) {
    names.put(name, value);
    return this;
  }

  T get(String name) {
    for (Scope<T> scope = this; scope != null; scope = scope.outer) {
      T value = scope.names.get(name);
      if (value != null) {
        return value;
      }
    }
    throw new SourceException(name + " is not declared");
  }
}
