package dev.treenode.format;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Why a value cannot be written or read. Each container on the way out adds its step to the path.
 */
public final class Refusal extends RuntimeException {
  /** The problem of a file that is cut short. */
  public static final String CUT_SHORT = "the input ends too soon";

  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 80;

  private final transient Deque<String> path = new ArrayDeque<>();

  /** Buffered tokens have lost their lines, and that of the input would mislead. */
  boolean isInBuffer;

  Refusal(String problem) {
    this(problem, null);
  }

  /** With no problem, it is for the mapper to explain the cause. */
  Refusal(@Nullable String problem, @Nullable Throwable cause) {
    super(problem, cause, false, false);
  }

  /** Returns whether the input is still where the problem was found. */
  public boolean hasLocation() {
    return !isInBuffer;
  }

  /** Returns any failure as a refusal. */
  static Refusal of(Exception failure) {
    return failure instanceof Refusal refusal ? refusal : new Refusal(null, failure);
  }

  static Refusal in(String property, Exception failure) {
    return of(failure).under("." + shorten(property));
  }

  static Refusal at(int index, Exception failure) {
    return of(failure).under("[" + index + "]");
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

  private Refusal under(String step) {
    path.push(step);
    return this;
  }

  /** Returns the path for a message, such as {@code " at left.args[1]"}. */
  String place() {
    return path.isEmpty() ? "" : " at " + String.join("", path).replaceFirst("^\\.", "");
  }
}
