package dev.treenode.rules;

import dev.treenode.TreeNode;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notices that a traversal keeps meeting the same objects. Hashing every node would cost more than
 * the traversal, so it samples about one in 256, and waits for a repeat.
 */
final class SharingDetector {
  private @Nullable Set<TreeNode<?>> samples;
  private int untilSample = 256;
  private int random = 1;
  private boolean detected;

  /** Notes a visit, and returns whether sharing has been seen. */
  boolean visit(TreeNode<?> node) {
    if (--untilSample == 0 && !detected) {
      sample(node);
    }
    return detected;
  }

  private void sample(TreeNode<?> node) {
    if (samples == null) {
      samples = Collections.newSetFromMap(new IdentityHashMap<>());
    }
    detected = !samples.add(node);
    // Even steps could miss each other in copy after copy of a subtree.
    random = random * 1_664_525 + 1_013_904_223;
    untilSample = 1 + (random >>> 23);
  }
}
