package dev.treenode.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the nodes that are written in a table and referred to: those that occur twice, and those
 * that would be nested too deeply. For an ordinary tree it stays empty.
 */
final class NodeTable {
  /** A node in the table. */
  static final class Entry {
    final Object node;
    final Variant variant;

    /** Counts from 1, in the order of writing. */
    int id;

    /** The number of nodes in the subtree, if nothing in it were shared. */
    double size;

    /** The entries that this one refers to and has yet to wait for. */
    private @Nullable Iterator<Entry> waiting;

    private Entry(Object node, Variant variant) {
      this.node = node;
      this.variant = variant;
    }
  }

  private final SeenNodes seen = new SeenNodes();
  private final IdentityHashMap<Object, Entry> entries = new IdentityHashMap<>(2);
  private final Deque<Entry> pending = new ArrayDeque<>(0);

  /** While the table is being ordered, the entries that the scan has met. */
  private @Nullable List<Entry> references;

  /** Fills the table, and returns each entry after those that it refers to. */
  List<Entry> fill(Object root, Codec codec) {
    codec.scan(root, this, 0);
    while (!pending.isEmpty()) {
      scanInside(pending.pop());
    }
    return entries.isEmpty() ? List.of() : order(root, codec);
  }

  /** Scans a part of a value, in one place for the reason that {@link TreeWriter#write} gives. */
  void scan(Codec codec, @Nullable Object part, int depth) {
    if (part != null) {
      codec.scan(part, this, depth);
    }
  }

  /** Notes one occurrence of a node, and returns whether to scan what is in it. */
  boolean meet(Object node, Variant variant, int depth) {
    if (references != null) {
      Entry entry = entries.get(node);
      if (entry != null) {
        references.add(entry);
      }
      return entry == null;
    }
    boolean first = seen.add(node, variant);
    if (first && depth < Format.NODE_NESTING) {
      return true;
    } else if (!entries.containsKey(node)) {
      Entry entry = new Entry(node, variant);
      entries.put(node, entry);
      if (first) {
        pending.push(entry);
      }
    }
    return false;
  }

  /** Returns the variant of the next node of an ordinary tree, or null if it must be looked up. */
  @Nullable Variant nextVariant(Object node) {
    return entries.isEmpty() ? seen.takeIfNext(node) : null;
  }

  @Nullable Entry find(Object node) {
    return entries.isEmpty() ? null : entries.get(node);
  }

  private void scanInside(Entry entry) {
    entry.variant.scanInside(entry.node, this, 0);
  }

  private List<Entry> order(Object root, Codec codec) {
    List<Entry> done = new ArrayList<>();
    Iterator<Entry> fromRoot = referencesOf(() -> codec.scan(root, this, 0));
    while (true) {
      Entry top = pending.peek();
      Iterator<Entry> waiting = top == null ? fromRoot : Objects.requireNonNull(top.waiting);
      if (waiting.hasNext()) {
        Entry next = waiting.next();
        if (next.waiting == null) {
          next.waiting = referencesOf(() -> scanInside(next));
          pending.push(next);
        } else if (next.id == 0) {
          throw new Refusal("a " + next.variant.type.getSimpleName() + " contains itself");
        }
      } else if (top == null) {
        return done;
      } else {
        done.add(pending.pop());
        top.id = done.size();
      }
    }
  }

  private Iterator<Entry> referencesOf(Runnable scan) {
    List<Entry> found = new ArrayList<>();
    references = found;
    scan.run();
    return found.iterator();
  }
}
