package dev.treenode.spi;

import org.jspecify.annotations.Nullable;

/**
 * A key made of two objects, which never calls their own {@code equals} or {@code hashCode}.
 *
 * @param a the first object
 * @param b the second object
 */
public record IdentityPair(@Nullable Object a, @Nullable Object b) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IdentityPair that && a == that.a && b == that.b;
  }

  @Override
  public int hashCode() {
    return 31 * System.identityHashCode(a) + System.identityHashCode(b);
  }
}
