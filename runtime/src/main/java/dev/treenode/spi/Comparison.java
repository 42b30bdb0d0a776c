package dev.treenode.spi;

import dev.treenode.TreeNode;
import dev.treenode.internal.IdentityPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Structural equality. The order of comparing does not matter, so pairs below the recursion limit
 * are put aside and compared later.
 */
public final class Comparison {
  private static final int EACH_PAIR_ONCE = -1;

  private final int limit;
  private @Nullable Set<IdentityPair> seen;
  private @Nullable List<TreeNode<?>> postponed;
  private @Nullable Function<TreeNode<?>, @Nullable Object> known;

  private Comparison(boolean eachPairOnce) {
    limit = eachPairOnce ? EACH_PAIR_ONCE : Walker.RECURSION_LIMIT;
  }

  /** Compares two trees; with {@code eachPairOnce}, shared subtrees are not compared again. */
  public static boolean equal(TreeNode<?> a, @Nullable TreeNode<?> b, boolean eachPairOnce) {
    Comparison comparison = new Comparison(eachPairOnce);
    return comparison.nodes(a, b, 0) && comparison.finish();
  }

  /**
   * Compares two trees without going into the subtrees that are known.
   *
   * @param known returns one object for all trees that are equal, or null
   */
  public static boolean equalGiven(
      TreeNode<?> a, TreeNode<?> b, Function<TreeNode<?>, @Nullable Object> known) {
    Comparison comparison = new Comparison(true);
    comparison.known = known;
    return a.getClass() == b.getClass() && a.treeEquals(b, comparison, 0) && comparison.finish();
  }

  /** Compares two values that may hold nodes. */
  public static boolean equalData(@Nullable Object a, @Nullable Object b) {
    Comparison comparison = new Comparison(false);
    return comparison.values(Shape.Data.ANY, a, b, 0) && comparison.finish();
  }

  /** Returns false if two nodes differ, and true if they are equal or put aside. */
  public boolean nodes(@Nullable TreeNode<?> a, @Nullable Object b, int depth) {
    if (a == b) {
      return true;
    }
    if (a == null || b == null || a.getClass() != b.getClass()) {
      return false;
    }
    return depth > limit ? postpone(a, (TreeNode<?>) b) : a.treeEquals(b, this, depth + 1);
  }

  /** Returns whether {@link #nodes} would merely compare the components, one level down. */
  public boolean recursesInto(@Nullable Object a, @Nullable Object b, int depth) {
    return a != b && a != null && b != null && a.getClass() == b.getClass() && depth <= limit;
  }

  private boolean postpone(TreeNode<?> a, TreeNode<?> b) {
    if (known != null) {
      Object first = known.apply(a);
      Object second = known.apply(b);
      if (first != null && second != null) {
        return first == second;
      }
    }
    if (postponed == null) {
      postponed = new ArrayList<>();
      seen = limit == EACH_PAIR_ONCE ? new HashSet<>() : null;
    }
    if (seen == null || seen.add(new IdentityPair(a, b))) {
      postponed.add(a);
      postponed.add(b);
    }
    return true;
  }

  private boolean finish() {
    while (postponed != null && !postponed.isEmpty()) {
      TreeNode<?> b = postponed.remove(postponed.size() - 1);
      TreeNode<?> a = postponed.remove(postponed.size() - 1);
      if (!a.treeEquals(b, this, 0)) {
        return false;
      }
    }
    return true;
  }

  boolean products(Product product, Object a, Object b, int depth) {
    for (int i = 0; i < product.componentCount(); i++) {
      if (!product.isMeta(i)
          && !values(product.shape(i), product.get(a, i), product.get(b, i), depth)) {
        return false;
      }
    }
    return true;
  }

  /** Compares two components. Data is opened too, since {@code equals} on a node there recurses. */
  public boolean values(Shape declared, @Nullable Object a, @Nullable Object b, int above) {
    if (a == b || a == null || b == null) {
      return a == b;
    }
    // A container takes as much stack as a node.
    int depth = above + 1;
    Shape shape = declared.of(a);
    if (shape instanceof Shape.Node) {
      return a.getClass() == b.getClass() && nodes((TreeNode<?>) a, b, depth);
    } else if (shape instanceof Shape.Helper helper) {
      return a.getClass() == b.getClass() && products(helper.product(), a, b, depth);
    } else if (shape instanceof Shape.ListOf) {
      return lists(shape.element(), (List<?>) a, (List<?>) b, depth);
    } else if (a instanceof String || a instanceof Number) {
      return a.equals(b);
    } else if (a instanceof Optional<?> x) {
      return b instanceof Optional<?> y
          && values(shape.element(), x.orElse(null), y.orElse(null), depth);
    } else if (a instanceof Object[] x) {
      return b instanceof Object[] y
          && lists(shape.element(), Arrays.asList(x), Arrays.asList(y), depth);
    } else if (a instanceof TreeNode<?> x) {
      return nodes(x, b, depth);
    } else if (a instanceof List<?> x) {
      return b instanceof List<?> y && lists(shape.element(), x, y, depth);
    } else if (a instanceof Map<?, ?> x) {
      return b instanceof Map<?, ?> y && maps(shape.element(), x, y, depth);
    } else if (a instanceof Map.Entry<?, ?> x) {
      return b instanceof Map.Entry<?, ?> y
          && values(shape.key(), x.getKey(), y.getKey(), depth)
          && values(shape.element(), x.getValue(), y.getValue(), depth);
    }
    return Objects.deepEquals(a, b);
  }

  private boolean lists(Shape element, List<?> a, List<?> b, int depth) {
    int size = a.size();
    if (size != b.size()) {
      return false;
    }
    List<?> left = a instanceof RandomAccess ? a : new ArrayList<>(a);
    List<?> right = b instanceof RandomAccess ? b : new ArrayList<>(b);
    for (int i = 0; i < size; i++) {
      if (!values(element, left.get(i), right.get(i), depth)) {
        return false;
      }
    }
    return true;
  }

  private boolean maps(Shape element, Map<?, ?> a, Map<?, ?> b, int depth) {
    if (a.size() != b.size()) {
      return false;
    }
    // Keys are matched by equals, as the hash sees them, and not by a sorted map's comparator.
    Map<?, ?> byKey = new HashMap<>(b);
    if (byKey.size() < b.size()) {
      // Only an identity map keeps equal keys apart.
      byKey = b;
    }
    for (Map.Entry<?, ?> entry : a.entrySet()) {
      Object other = byKey.get(entry.getKey());
      if ((other == null && !byKey.containsKey(entry.getKey()))
          || !values(element, entry.getValue(), other, depth)) {
        return false;
      }
    }
    return true;
  }
}
