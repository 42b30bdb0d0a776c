package dev.treenode.print;

import java.util.Objects;

/**
 * How a tree is drawn. Start from {@link #DEFAULT}.
 *
 * @param label which of a node's labels is printed
 * @param innerChildren where nodes of other families go
 * @param slotNames which children have the name of their slot before their label
 * @param maxLength the characters after which a drawing is cut, with a note that says so
 */
public record PrintOptions(
    Label label, InnerChildren innerChildren, SlotNames slotNames, long maxLength) {
  /** Verbose labels, nested inner children, no slot names, and at most 50,000,000 characters. */
  public static final PrintOptions DEFAULT =
      new PrintOptions(Label.VERBOSE, InnerChildren.NESTED, SlotNames.NONE, 50_000_000);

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

  /** Which children have the name of their slot before their label, as in {@code to: Lit 1}. */
  public enum SlotNames {
    /** None. */
    NONE,
    /** Those whose position does not tell their slot, as in a node with two optional children. */
    WHERE_NEEDED,
    /** All. */
    ALL
  }

  /** Refuses a missing part and a negative length. */
  public PrintOptions {
    Objects.requireNonNull(label, "label");
    Objects.requireNonNull(innerChildren, "innerChildren");
    Objects.requireNonNull(slotNames, "slotNames");
    if (maxLength < 0) {
      throw new IllegalArgumentException("maxLength must not be negative, but is " + maxLength);
    }
  }

  /** Returns these options with another label. */
  public PrintOptions withLabel(Label label) {
    return new PrintOptions(label, innerChildren, slotNames, maxLength);
  }

  /** Returns these options with inner children in another place. */
  public PrintOptions withInnerChildren(InnerChildren innerChildren) {
    return new PrintOptions(label, innerChildren, slotNames, maxLength);
  }

  /** Returns these options with more or fewer names of slots. */
  public PrintOptions withSlotNames(SlotNames slotNames) {
    return new PrintOptions(label, innerChildren, slotNames, maxLength);
  }

  /** Returns these options with another cap; {@link Long#MAX_VALUE} lifts it. */
  public PrintOptions withMaxLength(long maxLength) {
    return new PrintOptions(label, innerChildren, slotNames, maxLength);
  }
}
