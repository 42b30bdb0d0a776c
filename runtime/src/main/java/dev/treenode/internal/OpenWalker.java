package dev.treenode.internal;

import dev.treenode.spi.Walker;

/** The walker of a family whose members are not all known: each node dispatches for itself. */
public final class OpenWalker extends Walker {
  public OpenWalker() {
    super(/* mayHaveOrigins= */ true, /* nodesDispatch= */ true, /* crossesFamilies= */ false);
  }
}
