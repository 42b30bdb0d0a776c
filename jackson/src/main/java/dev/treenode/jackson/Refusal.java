package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.treenode.spi.Path;
import org.jspecify.annotations.Nullable;

/**
 * Why a value cannot be written or read. Each container on the way out adds its step to the path.
 */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 80;

  private transient Path path = Path.EMPTY;

  Refusal(@Nullable String problem) {
    this(problem, null);
  }

  Refusal(@Nullable String problem, @Nullable Throwable cause) {
    super(problem, cause, false, false);
  }

  /** Returns any failure as a refusal. */
  static Refusal of(Exception failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    } else if (failure instanceof JsonEOFException) {
      return new Refusal("the input ends too soon", failure);
    }
    return new Refusal(
        failure instanceof JacksonException known ? known.getOriginalMessage() : failure.toString(),
        failure);
  }

  static Refusal in(String property, Exception failure) {
    return of(failure).under(Path.EMPTY.named(shorten(property)));
  }

  static Refusal at(int index, Exception failure) {
    return of(failure).under(Path.EMPTY.at(index));
  }

  static Refusal repeated(String property) {
    return new Refusal(quote(property) + " is given twice");
  }

  /** Quotes text from the input, which may be of any length. */
  static String quote(String text) {
    return '"' + shorten(text) + '"';
  }

  private static String shorten(String text) {
    return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
  }

  private Refusal under(Path step) {
    path = step.then(path);
    return this;
  }

  /** Returns the whole message, such as {@code Cannot read Expr at left.args[1]: ...}. */
  String describe(String verb, Class<?> root) {
    String place = path.toString();
    return "Cannot %s %s%s: %s"
        .formatted(verb, root.getSimpleName(), place.isEmpty() ? "" : " at " + place, getMessage());
  }
}
