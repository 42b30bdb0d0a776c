package dev.treenode.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A place in the smallest failing tree so far. It tries other values there, and keeps the score.
 */
final class Focus {
  /** Thrown when a limit is reached. */
  static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  /** An item, its position among its parent's parts, and the fingerprints tried in its place. */
  private record Step(Item item, int index, Set<Long> tried) {
    Step(Item item, int index) {
      this(item, index, new HashSet<>());
    }
  }

  /** Only the nearest ancestors keep what was tried, or memory would be size times depth. */
  private static final int LEVELS_KEPT = 16;

  private final ItemReader reader;
  private final Form rootForm;
  private final Predicate<Object> fails;
  private final Reducer limits;
  private final long start = System.nanoTime();
  private final Set<Long> tested = new HashSet<>();
  private final List<Step> path = new ArrayList<>();
  private long calls;

  Focus(ItemReader reader, Form rootForm, Object tree, Predicate<Object> fails, Reducer limits) {
    this.reader = reader;
    this.rootForm = rootForm;
    this.fails = fails;
    this.limits = limits;
    path.add(new Step(reader.read(rootForm, tree), 0));
    tested.add(root().fingerprint);
  }

  long calls() {
    return calls;
  }

  Item root() {
    return path.get(0).item;
  }

  Item item() {
    return path.get(depth()).item;
  }

  int depth() {
    return path.size() - 1;
  }

  /** Returns how this place is declared. */
  Form.Part place() {
    return depth() == 0
        ? new Form.Part("", rootForm, false, null)
        : path.get(depth() - 1).item.form.part(path.get(depth()).index);
  }

  /** Moves on in pre-order. At the end it returns false, and is back at the root. */
  boolean advance(boolean intoParts) {
    if (intoParts && item().parts.length > 0) {
      path.add(new Step(item().parts[0], 0));
      if (depth() >= LEVELS_KEPT) {
        path.get(depth() - LEVELS_KEPT).tried.clear();
      }
      return true;
    }
    while (depth() > 0) {
      int next = path.remove(depth()).index + 1;
      if (next < item().parts.length) {
        path.add(new Step(item().parts[next], next));
        return true;
      }
    }
    return false;
  }

  /** Puts a value here if the tree is then new, no larger, and still failing. */
  boolean tryValue(Supplier<@Nullable Object> value) {
    checkTime();
    Object tree = treeWith(value);
    if (tree == null) {
      return false;
    }
    Item candidate = reader.read(rootForm, tree);
    // A constructor may add to what it is given.
    if (root().isSmallerThan(candidate) || !tested.add(candidate.fingerprint) || !fails(tree)) {
      reader.forgetLast();
      return false;
    }
    moveTo(candidate);
    return true;
  }

  /** As {@link #tryValue}. Lifts along a chain often give one tree, which is not built again. */
  boolean tryItem(Item item) {
    checkTime();
    long fingerprint = item.fingerprint;
    path.get(depth()).tried.add(fingerprint);
    for (int depth = depth(); depth > 0; depth--) {
      Step parent = path.get(depth - 1);
      fingerprint = parent.item.fingerprintWith(path.get(depth).index, fingerprint);
      if (parent.tried.contains(fingerprint)) {
        return false;
      }
    }
    return !tested.contains(fingerprint) && tryValue(() -> item.value);
  }

  private void checkTime() {
    if (Thread.currentThread().isInterrupted()
        || Duration.ofNanos(System.nanoTime() - start).compareTo(limits.timeLimit) >= 0) {
      throw new Stop();
    }
  }

  /** Returns null if a constructor refuses, or a factory's result does not fit its slot. */
  private @Nullable Object treeWith(Supplier<@Nullable Object> replacement) {
    try {
      Object value = replacement.get();
      for (int depth = depth(); depth > 0; depth--) {
        Item parent = path.get(depth - 1).item;
        List<@Nullable Object> values = parent.values();
        values.set(path.get(depth).index, value);
        value = parent.form.build(parent.value, values);
      }
      return value != null && rootForm.takes(value) ? value : null;
    } catch (RuntimeException | AssertionError refusal) {
      return null;
    }
  }

  private boolean fails(Object tree) {
    if (calls == limits.maxCalls) {
      throw new Stop();
    }
    calls++;
    try {
      return fails.test(tree);
    } catch (OutOfMemoryError fatal) {
      throw fatal;
    } catch (Exception | Error other) {
      return false;
    }
  }

  /** Stays at the same place, or at the nearest one above that a factory has left standing. */
  private void moveTo(Item tree) {
    Item item = tree;
    for (int depth = 0; ; depth++) {
      Step old = path.set(depth, new Step(item, path.get(depth).index));
      if (depth == depth()) {
        return;
      }
      reader.forget(old.item);
      int index = path.get(depth + 1).index;
      if (item.form != old.item.form || index >= item.parts.length) {
        path.subList(depth + 1, path.size()).clear();
        return;
      }
      item = item.parts[index];
    }
  }
}
