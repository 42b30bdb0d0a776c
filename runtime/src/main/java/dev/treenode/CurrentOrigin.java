package dev.treenode;

import dev.treenode.spi.OriginScope;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The origin that {@link Meta#current()} reads, for each thread. A parser sets it; inside a rule it
 * is the matched node's origin.
 */
public final class CurrentOrigin {
  private CurrentOrigin() {}

  /** Returns this thread's origin. */
  public static Origin get() {
    return OriginScope.currentOrigin();
  }

  /** Sets the origin, until the enclosing rule or {@code withOrigin} ends. */
  public static void set(Origin origin) {
    OriginScope.setOrigin(Objects.requireNonNull(origin, "origin"));
  }

  /** Changes the line and position, and keeps the rest of the origin. */
  public static void setPosition(int line, int startPosition) {
    set(get().withPosition(line, startPosition));
  }

  /** Sets the origin to {@link Origin#NONE}. */
  public static void reset() {
    set(Origin.NONE);
  }

  /** Computes a value under an origin, and restores the previous one even on an exception. */
  public static <T extends @Nullable Object> T withOrigin(Origin origin, Supplier<T> body) {
    try (OriginScope scope = OriginScope.open()) {
      scope.moveTo(Objects.requireNonNull(origin, "origin"));
      return body.get();
    }
  }

  /** Runs code under an origin, and restores the previous one even on an exception. */
  public static void withOrigin(Origin origin, Runnable body) {
    withOrigin(
        origin,
        () -> {
          body.run();
          return origin;
        });
  }
}
