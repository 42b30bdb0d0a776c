package dev.treenode.print;

import java.util.Objects;

/**
 * How a tree is drawn. Start from {@link #DEFAULT}.
 *
 * @param label which of a node's labels is printed
 * @param innerChildren where nodes of other families go
 * @param maxLength the characters after which a drawing is cut, with a note that says so
 */
public record PrintOptions(Label label, InnerChildren innerChildren, long maxLength) {
  /** Verbose labels, nested inner children, and at most 50,000,000 characters. */
  public static final PrintOptions DEFAULT =
      new PrintOptions(Label.VERBOSE, InnerChildren.NESTED, 50_000_000);

  /** Which of a node's labels is printed. */
  public enum Label {
    /** The node's {@code simpleString()}. */
    SIMPLE,
    /** The node's {@code verboseString()}. */
    VERBOSE,
    /** The node's {@code verboseStringWithSuffix()}. */
    VERBOSE_WITH_SUFFIX
  }

  /** Where nodes of other families go, such as a plan's expressions. */
  public enum InnerChildren {
    /** On lines of their own, before the children and one level deeper. */
    NESTED,
    /** After their parent's label: {@code Filter [Less(Col a, Lit 1)]}. */
    INLINE,
    /** Nowhere, for labels that show them already. */
    HIDDEN
  }

  /** Refuses a missing part and a negative length. */
  public PrintOptions {
    Objects.requireNonNull(label, "label");
    Objects.requireNonNull(innerChildren, "innerChildren");
    if (maxLength < 0) {
      throw new IllegalArgumentException("maxLength must not be negative, but is " + maxLength);
    }
  }

  /** Returns these options with another label. */
  public PrintOptions withLabel(Label label) {
    return new PrintOptions(label, innerChildren, maxLength);
  }

  /** Returns these options with inner children in another place. */
  public PrintOptions withInnerChildren(InnerChildren innerChildren) {
    return new PrintOptions(label, innerChildren, maxLength);
  }

  /** Returns these options with another cap; {@link Long#MAX_VALUE} lifts it. */
  public PrintOptions withMaxLength(long maxLength) {
    return new PrintOptions(label, innerChildren, maxLength);
  }
}
