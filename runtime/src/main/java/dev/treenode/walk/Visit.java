package dev.treenode.walk;

import org.jspecify.annotations.Nullable;

/**
 * What came of visiting a node under a context.
 *
 * @param outcome the node or splice that is now in its place
 * @param result its result in a fold
 * @param skipped whether a hook of a {@link Folding} left the node out, so that it has no result
 */
record Visit(
    Object original,
    @Nullable Object context,
    Object outcome,
    @Nullable Object result,
    Frame.@Nullable PassedOn passedOn,
    boolean skipped) {
  static Visit of(Frame frame, Object outcome, @Nullable Object result) {
    return new Visit(frame.original, frame.context, outcome, result, frame.passedOn, false);
  }

  static Visit skipped(Frame frame) {
    return new Visit(frame.original, frame.context, frame.original, null, null, true);
  }
}
