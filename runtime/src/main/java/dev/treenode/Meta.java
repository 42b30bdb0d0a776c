package dev.treenode;

import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node's origin and tags, held in an opt-in component: {@code record Add(Expr left, Expr right,
 * Meta meta)}.
 *
 * <p>It is immutable, and serializable when its tags' values are. <b>All instances are equal</b>,
 * so that the same expression at two positions is equal; {@link #sameAs} compares contents.
 */
public final class Meta implements Serializable {
  private static final long serialVersionUID = 1;

  /** No origin and no tags. */
  public static final Meta NONE = new Meta(Origin.NONE, Map.of());

  private final Origin origin;

  @SuppressWarnings("serial") // Always one of the JDK's serializable maps.
  private final Map<Tag<?>, Object> tags;

  private Meta(Origin origin, Map<Tag<?>, Object> tags) {
    this.origin = Objects.requireNonNull(origin, "origin");
    this.tags = tags;
  }

  /** Returns a {@code Meta} with this origin and no tags. */
  public static Meta of(Origin origin) {
    return NONE.withOrigin(origin);
  }

  /** Returns a {@code Meta} with {@linkplain CurrentOrigin the current origin} and no tags. */
  public static Meta current() {
    return of(CurrentOrigin.get());
  }

  /** Returns where the node came from. */
  public Origin origin() {
    return origin;
  }

  /** Returns this with another origin and the same tags. */
  public Meta withOrigin(Origin origin) {
    return this.origin.equals(origin) ? this : new Meta(origin, tags);
  }

  /** Returns the value of a tag. */
  public <T> Optional<T> tag(Tag<T> tag) {
    return Optional.ofNullable(tag.type().cast(tags.get(tag)));
  }

  /** Returns every tag with its value, in the order in which they were first set. */
  public Map<Tag<?>, Object> tags() {
    return Collections.unmodifiableMap(tags);
  }

  /** Returns this with a tag set. */
  public <T> Meta withTag(Tag<T> tag, T value) {
    Map<Tag<?>, Object> changed = new LinkedHashMap<>(tags);
    changed.put(tag, tag.type().cast(Objects.requireNonNull(value, "value")));
    return new Meta(origin, changed);
  }

  /** Returns this without a tag. */
  public Meta withoutTag(Tag<?> tag) {
    Map<Tag<?>, Object> changed = new LinkedHashMap<>(tags);
    return changed.remove(tag) == null ? this : new Meta(origin, changed);
  }

  /** Returns whether the other has an equal origin and equal tags. */
  public boolean sameAs(Meta other) {
    return origin.equals(other.origin) && Comparison.equal(DataShape.ANY, tags, other.tags);
  }

  /** Returns true for any {@code Meta}, to keep it out of a record's equality. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Meta;
  }

  @Override
  public int hashCode() {
    return 0;
  }

  /** Returns the origin and the names of the tags. */
  @Override
  public String toString() {
    return Stream.concat(Stream.of(origin.toString()), tags.keySet().stream().map(Tag::name))
        .collect(Collectors.joining("; ", "Meta[", "]"));
  }
}
