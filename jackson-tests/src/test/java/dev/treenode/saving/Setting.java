package dev.treenode.saving;

/** The ways in which the tests configure a mapper. A writer can take the first four. */
enum Setting {
  QUOTED_NUMBERS,
  /** Writes a date as its day in UTC, such as {@code 31.12.1999}. */
  DAYS,
  INDENTED,
  /** Writes NaN and the infinities without quotes. */
  BARE_NAN,
  LENIENT,
  SNAKE_CASE,
  /** Adds {@code java.time}, which Jackson 3 has anyway. */
  TIMES,
  /** Gives {@code int} and {@code Integer} a serializer that writes a string. */
  INTS_AS_TEXT,
  /** Gives {@link Samples.Point} a serializer and a deserializer of its own. */
  POINTS_AS_TEXT,
  /** Gives {@link Expr} a mix-in with a {@code JsonTypeInfo}. */
  ANNOTATED_ROOT,
  /** Default typing, for all that is not concrete. */
  TYPING,
  /** Default typing that takes in records, with the id in a property. */
  TYPING_OF_RECORDS,
  /** The same, with the id in an object around the value. */
  TYPING_IN_WRAPPERS
}
