package dev.treenode.internal;

import dev.treenode.spi.Walker;

/** A walker that goes into inner children too, all in declaration order. */
public final class AllFamiliesWalker extends Walker {
  public AllFamiliesWalker() {
    super(/* mayHaveOrigins= */ true, /* nodesDispatch= */ true, /* crossesFamilies= */ true);
  }
}
