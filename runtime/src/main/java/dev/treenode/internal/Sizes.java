package dev.treenode.internal;

import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Repeats;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import java.util.Objects;

/**
 * Counts the nodes of a tree, with a shared one once for each path, in time linear in its objects.
 */
public final class Sizes {
  /** Any larger size counts as this, which leaves room to add and multiply. */
  public static final long LARGEST = 1L << 60;

  private Sizes() {}

  /** Returns the size of a tree, or any number from {@code enough} up if it is at least that. */
  public static long of(Root root, long enough) {
    if (root.type().isLeaf) {
      return 1;
    }
    var counter =
        new Pass(Selection.everything(root.edges()), Selection.ENTER) {
          final Repeats repeats = new Repeats();
          long size;

          @Override
          public Object onEnter(NodeType type, Object node) {
            if (++size >= enough || (!type.isLeaf && repeats.sample(node, type.width(node)))) {
              stop();
            }
            return node;
          }
        };
    counter.run(root);
    return counter.repeats.isRepeating() ? byObjects(root) : counter.size;
  }

  private static long byObjects(Root root) {
    IdentityTable<Long> known = new IdentityTable<>();
    ResultStack<Long> sizes = new ResultStack<>();
    new Pass(Selection.everything(root.edges()), Selection.ENTER | Selection.EXIT) {
      @Override
      public Object onEnter(NodeType type, Object node) {
        sizes.open();
        if (known.get(node) != null) {
          skipChildren();
        }
        return node;
      }

      @Override
      protected Object onExit(NodeType type, Object entered, Object node) {
        long size = Objects.requireNonNullElse(known.get(node), 1L);
        for (int i = 0; i < sizes.count(); i++) {
          size = Math.min(LARGEST, size + sizes.get(i));
        }
        known.put(node, null, size);
        sizes.close(size);
        return node;
      }
    }.run(root);
    return sizes.get(0);
  }
}
