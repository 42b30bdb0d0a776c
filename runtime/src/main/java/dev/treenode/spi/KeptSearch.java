package dev.treenode.spi;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the subtrees of an old node that its replacement has kept, so that nothing goes through
 * them again.
 *
 * <pre>
 * Neg(Add(x, y))   -&gt;   Add(Neg(x), Neg(y))      three new nodes; x and y are kept
 * </pre>
 *
 * <p>Nearly all lie close to the top. So the search goes down the old tree level by level, a little
 * further for each node that it misses, and never into what is kept. It costs about as much as the
 * new nodes, however large the kept subtrees are.
 *
 * @param <H> what a subclass needs to know of a node to list its children
 */
public abstract class KeptSearch<H> {
  private static final int OPENED_PER_MISS = 3;

  /** A wide node is most likely kept whole, so only as many misses pay for opening it. */
  private static final int WIDTH_PER_MISS = 16;

  /** Hashing by identity is slow, so up to this many parts are compared one by one. */
  private static final int MAX_SCANNED = 24;

  enum State {
    /** Nothing in the subtree is known to be kept. */
    FREE,
    /** It is kept whole, alone or within a larger one. */
    KEPT,
    /** Something below it is kept, so it cannot be kept whole as well. */
    SPLIT
  }

  /** A subtree of the old node that the search has reached. */
  public static final class Part<H> {
    final Object node;
    final H handle;
    final @Nullable Part<H> parent;
    State state = State.FREE;

    /** The part that was reached next. The children of one node follow each other. */
    @Nullable Part<H> next;

    private @Nullable Part<H> firstChild;
    private boolean opened;

    private Part(Object node, H handle, @Nullable Part<H> parent) {
      this.node = node;
      this.handle = handle;
      this.parent = parent;
    }

    /** Returns what this part was added with. */
    public H handle() {
      return handle;
    }

    /** Returns the part that was reached after this one, or null. */
    public @Nullable Part<H> next() {
      return next;
    }

    /** Returns whether this is a largest subtree of which nothing is kept. */
    public boolean isDropped() {
      return state == State.FREE && (parent == null || parent.state == State.SPLIT);
    }

    /** Returns the subtree's top node. */
    public Object node() {
      return node;
    }

    /** Returns whether something below this part is kept, though not the part itself. */
    public boolean isSplit() {
      return state == State.SPLIT;
    }

    /** Returns whether the replacement holds all of this part already. */
    public boolean isKept() {
      return state == State.KEPT;
    }

    /** Returns the next child of the same parent, or null. */
    public @Nullable Part<H> nextSibling() {
      return next != null && next.parent == parent ? next : null;
    }
  }

  private @Nullable Part<H> first;
  private @Nullable Part<H> last;
  private int count;

  /** The widths of the nodes that were missed, together. */
  private long missed;

  /** The parent of the parts that are being added. */
  private @Nullable Part<H> opening;

  // How far the parts have been opened and hashed, and the one that was found last.
  private @Nullable Part<H> lastWidened;
  private @Nullable Part<H> lastHashed;
  private @Nullable Part<H> lastFound;
  private @Nullable IdentityTable<Part<H>> table;

  /** Creates a search with no parts. */
  protected KeptSearch() {}

  /** Calls {@link #add} for each child of a node. */
  protected abstract void addChildren(Object node, H handle);

  /** Returns about how many children {@link #addChildren} would add. */
  protected abstract int width(Object node, H handle);

  /** Adds a top of the old tree or, from {@link #addChildren}, a child. */
  public final Part<H> add(Object node, H handle) {
    Part<H> part = new Part<>(node, handle, opening);
    if (last == null) {
      first = part;
    } else {
      last.next = part;
    }
    last = part;
    count++;
    return part;
  }

  /** Returns the part whose node this is, or null. A miss takes the search further. */
  public final @Nullable Part<H> find(NodeType type, Object node) {
    Part<H> found = amongReached(node);
    missed += found == null ? type.width(node) : 0;
    for (int i = 0; found == null && i < OPENED_PER_MISS; i++) {
      Part<H> end = last;
      if (end == null || !widen(WIDTH_PER_MISS * missed)) {
        break;
      }
      found = scan(end.next, node);
    }
    return found;
  }

  /** As {@link #find}, but goes no further. */
  final @Nullable Part<H> amongReached(Object node) {
    // A list that is kept is mostly kept in order.
    Part<H> expected = lastFound == null ? null : lastFound.next;
    if (expected != null && expected.node == node && expected.state == State.FREE) {
      lastFound = expected;
      return expected;
    }
    return count <= MAX_SCANNED ? scan(first, node) : hashed(node);
  }

  /** Of two parts with one object, this prefers one that can still be kept. */
  private @Nullable Part<H> scan(@Nullable Part<H> from, Object node) {
    Part<H> found = null;
    for (Part<H> part = from; part != null; part = part.next) {
      if (part.node == node) {
        found = part;
        lastFound = part;
        if (part.state == State.FREE) {
          break;
        }
      }
    }
    return found;
  }

  private @Nullable Part<H> hashed(Object node) {
    if (table == null) {
      table = new IdentityTable<>();
    }
    for (Part<H> part = after(lastHashed); part != null; part = part.next) {
      if (table.get(part.node) == null) {
        table.put(part.node, null, part);
      } else {
        // An object that stands in two places is opened in one, or the search would take every
        // path.
        part.opened = true;
      }
      lastHashed = part;
    }
    Part<H> found = table.get(node);
    lastFound = found == null ? lastFound : found;
    return found;
  }

  private @Nullable Part<H> after(@Nullable Part<H> part) {
    return part == null ? first : part.next;
  }

  /** Opens the next part that is not kept, and returns false if there is none. */
  public final boolean widen() {
    return widen(Long.MAX_VALUE);
  }

  private boolean widen(long maxWidth) {
    for (Part<H> part = after(lastWidened); part != null; part = part.next) {
      boolean due = !part.opened && part.state != State.KEPT;
      if (due && width(part.node, part.handle) > maxWidth) {
        return false;
      }
      lastWidened = part;
      if (due) {
        firstChildOf(part);
        return true;
      }
    }
    return false;
  }

  /** Returns a part's first child, or null, after adding its children if they are missing. */
  public final @Nullable Part<H> firstChildOf(Part<H> part) {
    if (!part.opened && part.state != State.KEPT) {
      Part<H> end = Objects.requireNonNull(last);
      part.opened = true;
      opening = part;
      addChildren(part.node, part.handle);
      part.firstChild = end.next;
    }
    return part.firstChild;
  }

  /** Marks a part as kept. Returns false if the replacement already holds some or all of it. */
  public final boolean keep(Part<H> part) {
    if (part.state != State.FREE) {
      return false;
    }
    for (Part<H> up = part.parent; up != null && up.state == State.FREE; up = up.parent) {
      up.state = State.SPLIT;
    }
    for (Part<H> below = part; below != null; below = nextWithin(part, below)) {
      below.state = State.KEPT;
    }
    return true;
  }

  /** Returns the next part in pre-order among those that have been reached below a top. */
  private static <H> @Nullable Part<H> nextWithin(Part<H> top, Part<H> part) {
    Part<H> next = part.firstChild;
    for (Part<H> up = part; next == null && up != top && up != null; up = up.parent) {
      next = up.nextSibling();
    }
    return next;
  }
}
