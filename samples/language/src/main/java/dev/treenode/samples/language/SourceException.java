package dev.treenode.samples.language;

import dev.treenode.CurrentOrigin;

/** A mistake in a program, at the current origin: the parser's token, or a hook's node. */
public final class SourceException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SourceException(String problem) {
    super("line " + CurrentOrigin.get().line().orElse(1) + ": " + problem);
  }
}
