package dev.treenode;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Where a node came from in its source text. Immutable; every part is optional. */
public final class Origin implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int ABSENT = -1;

  /** The origin that says nothing. */
  public static final Origin NONE = new Origin(null, ABSENT, ABSENT, ABSENT, ABSENT);

  private final @Nullable String sourceName;
  private final int line;
  private final int startPosition;
  private final int startOffset;
  private final int endOffset;

  private Origin(
      @Nullable String sourceName, int line, int startPosition, int startOffset, int endOffset) {
    this.sourceName = sourceName;
    this.line = line;
    this.startPosition = startPosition;
    this.startOffset = startOffset;
    this.endOffset = endOffset;
  }

  /** Returns an origin with a line and a position in it, counted as your parser counts them. */
  public static Origin at(int line, int startPosition) {
    return NONE.withPosition(line, startPosition);
  }

  /** Returns this origin with another line and position. Neither may be negative. */
  public Origin withPosition(int line, int startPosition) {
    if (line < 0 || startPosition < 0) {
      throw new IllegalArgumentException(
          "Line " + line + " and position " + startPosition + " must not be negative");
    }
    return new Origin(sourceName, line, startPosition, startOffset, endOffset);
  }

  /** Returns this origin with the offsets of its first character and of the one after its last. */
  public Origin withOffsets(int start, int end) {
    if (start < 0 || end < start) {
      throw new IllegalArgumentException(
          "Offsets " + start + " to " + end + " are not a range of text");
    }
    return new Origin(sourceName, line, startPosition, start, end);
  }

  /** Returns this origin with the name of its file or other source. */
  public Origin withSourceName(String name) {
    return new Origin(
        Objects.requireNonNull(name, "name"), line, startPosition, startOffset, endOffset);
  }

  /** Returns the name of the file or other source. */
  public Optional<String> sourceName() {
    return Optional.ofNullable(sourceName);
  }

  /** Returns the line. */
  public OptionalInt line() {
    return optional(line);
  }

  /** Returns the position within the line. */
  public OptionalInt startPosition() {
    return optional(startPosition);
  }

  /** Returns the offset of the first character. */
  public OptionalInt startOffset() {
    return optional(startOffset);
  }

  /** Returns the offset after the last character. */
  public OptionalInt endOffset() {
    return optional(endOffset);
  }

  private static OptionalInt optional(int value) {
    return value == ABSENT ? OptionalInt.empty() : OptionalInt.of(value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Origin that
        && Objects.equals(sourceName, that.sourceName)
        && line == that.line
        && startPosition == that.startPosition
        && startOffset == that.startOffset
        && endOffset == that.endOffset;
  }

  @Override
  public int hashCode() {
    return Objects.hash(sourceName, line, startPosition, startOffset, endOffset);
  }

  /** Returns the known parts, such as {@code query.sql, line 3, position 7}. */
  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    sourceName().ifPresent(parts::add);
    if (line != ABSENT) {
      parts.add("line " + line + ", position " + startPosition);
    }
    if (startOffset != ABSENT) {
      parts.add("offsets " + startOffset + " to " + endOffset);
    }
    return parts.isEmpty() ? "unknown origin" : String.join(", ", parts);
  }
}
