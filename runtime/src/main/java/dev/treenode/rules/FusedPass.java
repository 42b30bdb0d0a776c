package dev.treenode.rules;

import dev.treenode.spi.NodeType;
import dev.treenode.spi.Root;
import dev.treenode.spi.Stepper;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;

/** Takes a tree to the normal form of a batch's rules, innermost first, in one traversal. */
final class FusedPass {
  private record Place(Object entered, int rewrites) {}

  private FusedPass() {}

  static Object run(Root tree, FusedRules rules) {
    Set<Object> settled = Collections.newSetFromMap(new IdentityHashMap<>());
    Stepper at = Stepper.over(tree);
    int rewritesOfPlace = 0;
    try {
      while (at.next()) {
        NodeType type = at.nodeType();
        if (at.isEntering()) {
          at.setNote(new Place(at.node(), rewritesOfPlace));
          rewritesOfPlace = 0;
          if (!settled.contains(at.node())) {
            at.openChildren();
          }
        } else if (type != null && !settled.contains(at.node())) {
          Place place = (Place) Objects.requireNonNull(at.note(0));
          if (at.node() != place.entered) {
            // A constructor may have made children of its own.
            rewritesOfPlace = place.rewrites;
            at.enterAgain();
            continue;
          }
          long changes = rules.changes();
          at.replace(rules.applyFirst(at.root()));
          if (rules.changes() == changes) {
            settled.add(at.node());
          } else {
            rewritesOfPlace = place.rewrites + 1;
            rules.checkProgress(rewritesOfPlace, at.depth());
            at.enterAgain();
          }
        }
      }
      return tree.checked(at.value());
    } catch (RuntimeException e) {
      throw rules.blame(e);
    }
  }
}
