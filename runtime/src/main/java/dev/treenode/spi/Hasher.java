package dev.treenode.spi;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Computes structural hashes, which agree with {@link Comparison}. A value that is too deep to
 * recurse into is hashed twice on a {@link Stepper}: first to learn which values lie below it, and
 * then with their hashes. That way reads each object once, so it also takes over once shared
 * subtrees are found to repeat.
 */
public final class Hasher extends Repeats {
  /** Each part of a value is added to the hash of those before it, times this. */
  public static final long FACTOR = 0x9E3779B97F4A7C15L;

  private static final int TOP_LEVELS = 4;

  /** An object that has been hashed, or is waiting to be. */
  public static final class Hashed {
    private final Shape shape;
    private final Object value;
    private boolean started;

    /** While its hash is under way, the values that it waits for. */
    private @Nullable List<Hashed> below;

    /** The limit under which those were found. */
    private int limit;

    private boolean cyclic;
    private long hash;
    private long fingerprint;

    private Hashed(Shape shape, Object value) {
      this.shape = shape;
      this.value = value;
    }

    /** Returns the object's shape. */
    public Shape shape() {
      return shape;
    }

    /** Returns the object. */
    public Object value() {
      return value;
    }

    /** Returns the same as {@link Hasher#of}. */
    public int hash() {
      return Long.hashCode(hash);
    }

    /** Returns a slower hash, which tells apart strings and numbers that share a hash code. */
    public long fingerprint() {
      return fingerprint;
    }
  }

  private enum State {
    RECURSING,
    TOP_ONLY,
    FINDING_PARTS,
    HASHING,
    FINGERPRINTING
  }

  /** The last depth to recurse at. */
  public int limit;

  private final @Nullable Consumer<Hashed> listener;
  private @Nullable IdentityTable<Hashed> known;
  private State state = State.RECURSING;
  private List<Hashed> parts = List.of();
  private int nextPart;
  private boolean metCycle;

  private Hasher(int limit, @Nullable Consumer<Hashed> listener) {
    this.limit = limit;
    this.listener = listener;
  }

  /** Returns a hasher that reads each object once, and tells a listener of it after its parts. */
  public static Hasher remembering(Consumer<Hashed> listener) {
    return new Hasher(0, listener);
  }

  /** Returns the hash of a value. All values with a cycle in their data have the same one. */
  public static int of(Shape shape, @Nullable Object value) {
    Hasher hasher = new Hasher(Pass.RECURSION_LIMIT, null);
    long hash = shape.hash(value, hasher, 0);
    return hasher.metCycle ? 0 : Long.hashCode(hash);
  }

  /** Returns a hash of just the first few levels of a value. */
  static long ofTop(Shape shape, @Nullable Object value) {
    Hasher hasher = new Hasher(TOP_LEVELS, null);
    hasher.state = State.TOP_ONLY;
    return shape.hash(value, hasher, 0);
  }

  /** Scrambles a hash one-to-one, or those along a deep chain would fall into a short cycle. */
  public static long mix(long hash) {
    return (hash ^ (hash >>> 29)) * 0xBF58476D1CE4E5B9L;
  }

  /** Ends a value that has parts, given what {@link #start} returned, and returns its hash. */
  public long finished(Object value, int start, long sum) {
    finish(value, start);
    return mix(sum);
  }

  @Override
  void noteLarge(Object value) {
    // The later states read a value again, and must cut it where it was cut the first time.
    if (state == State.RECURSING || state == State.FINDING_PARTS) {
      super.noteLarge(value);
      limit = isRepeating() ? 0 : limit;
    }
  }

  /** Hashes a string, which may be null. */
  public long text(@Nullable String text) {
    if (text == null) {
      return 0;
    }
    return state == State.FINGERPRINTING ? fingerprint(text) : text.hashCode();
  }

  /** Hashes a value that has no parts, and may be null. */
  public long scalar(@Nullable Object value) {
    if (value instanceof String text) {
      return text(text);
    } else if (value instanceof Enum<?> constant) {
      // Its name is the same in every run, unlike its hashCode.
      return text(constant.name());
    } else if (value instanceof Long number) {
      return number;
    } else if (value instanceof Double number) {
      return Double.doubleToLongBits(number);
    }
    return Objects.hashCode(value);
  }

  private static long fingerprint(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash + text.charAt(i));
    }
    return hash;
  }

  /** Returns the hash of a value past the limit, or anything while that is not yet known. */
  long withoutRecursion(Shape shape, Object value) {
    if (state == State.TOP_ONLY) {
      return 0;
    } else if (state == State.RECURSING) {
      Hashed hashed = add(shape, value);
      metCycle |= hashed.cyclic;
      return hashed.hash;
    } else if (state == State.FINDING_PARTS) {
      parts.add(entryFor(shape, value));
      return 0;
    }
    // Parts are matched by position, since an accessor may return a new copy each time.
    Hashed part = parts.get(nextPart++);
    return state == State.HASHING ? part.hash : part.fingerprint;
  }

  /** Hashes a value, and whatever in it is not yet known. */
  public Hashed add(Shape shape, Object value) {
    Hashed root = entryFor(shape, value);
    if (root.started) {
      return root;
    }
    try {
      Stepper at = new Stepper(Selection.everything(Edges.ALL)).start(shape, root);
      while (at.next()) {
        Hashed entry = (Hashed) at.node();
        if (at.isEntering()) {
          at.setNote(entry.started ? null : start(entry, at));
        } else if (at.note(0) != null) {
          finish(entry);
        }
      }
    } catch (RuntimeException e) {
      // What was under way would look like a cycle to the next call.
      known = null;
      throw e;
    } finally {
      state = State.RECURSING;
    }
    return root;
  }

  private Hashed entryFor(Shape shape, Object value) {
    if (known == null) {
      known = new IdentityTable<>();
    }
    Hashed entry = known.get(value);
    if (entry == null) {
      entry = new Hashed(shape, value);
      known.put(value, null, entry);
    }
    return entry;
  }

  private Hashed start(Hashed entry, Stepper at) {
    entry.started = true;
    do {
      entry.limit = limit;
      parts = new ArrayList<>(2);
      entry.hash = hashIn(State.FINDING_PARTS, entry);
    } while (limit != entry.limit);
    entry.below = parts;
    for (Hashed part : parts) {
      at.add(part.shape, part);
    }
    return entry;
  }

  private void finish(Hashed entry) {
    parts = Objects.requireNonNull(entry.below);
    for (Hashed part : parts) {
      entry.cyclic |= part.cyclic || part.below != null;
    }
    entry.below = null;
    if (!parts.isEmpty()) {
      int latest = limit;
      limit = entry.limit;
      entry.hash = entry.cyclic ? 0 : hashIn(State.HASHING, entry);
      limit = latest;
    }
    if (listener != null) {
      entry.fingerprint = entry.cyclic ? 0 : hashIn(State.FINGERPRINTING, entry);
      listener.accept(entry);
    }
  }

  private long hashIn(State next, Hashed entry) {
    state = next;
    nextPart = 0;
    // The recursion that led here is still on the thread's stack, so this one is kept short.
    return entry.shape.hashParts(entry.value, this, limit * 3 / 4);
  }
}
