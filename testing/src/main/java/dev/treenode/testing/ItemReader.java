package dev.treenode.testing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Opens values as {@link Item}s, without recursion. It remembers each object, so a shared subtree
 * is read once, and of a changed tree only the new part is read.
 */
final class ItemReader {
  /** A value whose parts are being read. */
  private static final class Frame {
    final @Nullable Frame outer;
    final Form form;
    final Object value;
    final List<?> values;
    final Item[] parts;
    int next;

    Frame(@Nullable Frame outer, Form form, Object value, List<?> values) {
      this.outer = outer;
      this.form = form;
      this.value = value;
      this.values = values;
      parts = new Item[values.size()];
    }
  }

  /** An object's item, or while it is being read its frame. */
  private final IdentityHashMap<Object, Object> known = new IdentityHashMap<>();

  /** A number for each class and each whole value, since hash codes collide too often. */
  private final Map<Object, Integer> numbers = new HashMap<>();

  private final List<Object> lastRead = new ArrayList<>();
  private @Nullable Frame top;

  Item read(Form declared, @Nullable Object value) {
    lastRead.clear();
    top = null;
    Item item = open(declared, value);
    for (Frame frame = top; frame != null; frame = top) {
      if (item != null) {
        frame.parts[frame.next++] = item;
      }
      if (frame.next < frame.parts.length) {
        item = open(frame.form.part(frame.next).form(), frame.values.get(frame.next));
      } else {
        item = new Item(frame.form, frame.value, frame.parts, classNumber(frame.form));
        remember(frame, item);
        top = frame.outer;
      }
    }
    return Objects.requireNonNull(item);
  }

  /** Returns a value's item, or null after starting a frame for it. */
  private @Nullable Item open(Form declared, @Nullable Object value) {
    if (value == null) {
      return new Item(declared, null, Item.NO_PARTS, -1);
    }
    Form form = declared.of(value);
    if (form.isWhole()) {
      return new Item(form, value, Item.NO_PARTS, number(value));
    }
    Object earlier = form.isNullable() ? null : known.get(value);
    if (earlier instanceof Item item && item.form == form) {
      return item;
    } else if (earlier instanceof Frame) {
      // Data that holds itself is cut off here.
      return new Item(form.asWhole(), value, Item.NO_PARTS, -2);
    }
    Frame frame = new Frame(top, form, value, form.partsOf(value));
    top = frame;
    if (form.shape == null) {
      remember(frame, frame);
    }
    return null;
  }

  private void remember(Frame frame, Object what) {
    if (!frame.form.isNullable() && frame.parts.length > 0) {
      known.put(frame.value, what);
      lastRead.add(frame.value);
    }
  }

  private long classNumber(Form form) {
    return number(form.isContainer() ? form.kind : List.of(form.type.raw()));
  }

  /** A long text has as many candidates as characters, which are too many to keep. */
  private long number(Object key) {
    if (key instanceof String text) {
      return text.chars().asLongStream().reduce(Long.MIN_VALUE, (hash, c) -> Item.mix(hash) + c);
    }
    return numbers.computeIfAbsent(key, unseen -> numbers.size());
  }

  /** Forgets the objects that were new in the last value read, so that they can be collected. */
  void forgetLast() {
    lastRead.forEach(known::remove);
  }

  void forget(Item item) {
    known.remove(item.value);
  }
}
