package dev.treenode.internal.text;

import dev.treenode.TreeException;
import dev.treenode.spi.AdaptedShape;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.EntryShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OptionalShape;
import dev.treenode.spi.Product;
import dev.treenode.spi.Root;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import dev.treenode.spi.Stepper;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tree as Catalyst's JSON: a flat array of nodes in pre-order, in which a child is its
 * index among its siblings. The {@link Stepper} goes through a node's components first, and then
 * its children.
 */
public final class Json {
  private static final long MAX_STRING_LENGTH = 200_000_000;

  private enum Form {
    NODE,
    RECORD,
    ARRAY,
    OPTIONAL,
    /** A map with strings for keys, whose entries are the members of one object. */
    MEMBERS,
    MEMBER,
    ENTRY
  }

  /** A value that has been opened. */
  private static final class Open {
    final Form form;
    final Shape shape;

    /** The node that this is, or is a part of, which numbers the children. */
    final Open owner;

    int nextChildIndex;
    boolean isData;
    boolean startsTree;
    boolean isClosed;

    Open(Form form, Shape shape, @Nullable Open parent) {
      this.form = form;
      this.shape = shape;
      owner = form == Form.NODE || parent == null ? this : parent.owner;
    }
  }

  private final JsonSyntax json;
  private final Stepper at;

  /** The data that is being written, which must not be entered again. */
  private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>(4));

  private Json(Root root, JsonSyntax json) {
    this.json = json;
    at = Stepper.over(root);
  }

  public static String of(Root root, boolean pretty) {
    return Output.collect(out -> write(root, pretty, MAX_STRING_LENGTH, out));
  }

  public static void stream(Root root, Appendable target) throws IOException {
    Output.stream(target, out -> write(root, false, Long.MAX_VALUE, out));
  }

  private static void write(Root root, boolean pretty, long maxLength, Output out) {
    Json writer = new Json(root, new JsonSyntax(out.buffer, pretty));
    for (Stepper at = writer.at; at.next(); out.flushIfFull()) {
      if (at.isEntering()) {
        at.setNote(writer.enter((Open) at.note(1)));
      } else if (at.note(0) instanceof Open open) {
        writer.leave(open);
      }
      if (out.length() > maxLength) {
        throw new TreeException(
            "The JSON of this "
                + root.type().simpleName()
                + " is longer than the limit of "
                + maxLength
                + " characters for a string; a shared subtree is written once for each path. Stream it with toJSON(Appendable).");
      }
    }
  }

  /** Writes what comes before the current value in its parent, and then starts on the value. */
  private @Nullable Open enter(@Nullable Open parent) {
    Object value = at.value();
    if (parent == null) {
      return value(null, value);
    } else if (parent.shape instanceof Product product) {
      if (at.index() >= product.componentCount()) {
        close(parent);
        return node(Objects.requireNonNull(at.nodeType()), at.node());
      } else if (product.isMetadata(at.index()) || Values.isEmptyOptional(value)) {
        return null;
      }
      json.key(product.name(at.index()));
    } else if (parent.form == Form.MEMBERS) {
      return open(Form.MEMBER, at.shape(), at.node(), parent);
    } else if (parent.form == Form.MEMBER && at.index() == 0) {
      json.key((String) at.node());
      return null;
    } else if (parent.form == Form.ENTRY) {
      json.key(at.index() == 0 ? "key" : "value");
    }
    return value(parent, value);
  }

  private void leave(Open open) {
    close(open);
    if (open.startsTree) {
      json.endArray();
    }
    if (open.isData) {
      enclosing.remove(at.value());
    }
  }

  private void close(Open open) {
    if (open.form == Form.ARRAY) {
      json.endArray();
    } else if (!open.isClosed && open.form != Form.OPTIONAL && open.form != Form.MEMBER) {
      json.endObject();
    }
    open.isClosed = true;
  }

  private @Nullable Open value(@Nullable Open parent, @Nullable Object given) {
    Object value = Values.boxOptional(given);
    if (value == null || (value instanceof Optional<?> optional && optional.isEmpty())) {
      json.value().append("null");
      return null;
    }
    Shape shape = at.shape().of(value);
    boolean isData =
        !at.shape().holds(Edges.ALL) || !shape.holds(Edges.ALL) || shape instanceof NodeType;
    if (parent != null && shape instanceof SlotShape slot && !slot.isInner()) {
      json.value().append(parent.owner.nextChildIndex++);
    } else if (shape instanceof DataShape) {
      scalar(value);
    } else if (isData && value == given && !enclosing.add(value)) {
      marker("cycle-to", value);
    } else {
      Open open = container(shape, value, parent);
      open.isData = isData;
      return open;
    }
    return null;
  }

  private Open container(Shape shape, Object value, @Nullable Open parent) {
    NodeType type = shape.nodeTypeOf(value);
    if (type != null) {
      json.beginArray();
      Open tree = node(type, value);
      tree.startsTree = true;
      return tree;
    }
    Form form = formOf(shape, value);
    if (form == Form.ARRAY) {
      json.beginArray();
    } else if (form != Form.OPTIONAL) {
      json.beginObject();
    }
    if (form == Form.RECORD) {
      json.key("product-class").string(shape.type().getName());
    }
    return open(form, shape, value, parent);
  }

  private static Form formOf(Shape shape, Object value) {
    if (shape instanceof Product) {
      return Form.RECORD;
    } else if (shape instanceof OptionalShape || shape instanceof AdaptedShape) {
      return Form.OPTIONAL;
    } else if (shape instanceof EntryShape) {
      return Form.ENTRY;
    }
    // An identity map may hold equal keys, of which a reader would keep one.
    return value instanceof Map<?, ?> map
            && !(map instanceof IdentityHashMap<?, ?>)
            && map.keySet().stream().allMatch(String.class::isInstance)
        ? Form.MEMBERS
        : Form.ARRAY;
  }

  private Open node(NodeType type, Object node) {
    Open open = open(Form.NODE, type, node, null);
    json.beginObject();
    json.key("class").string(type.type().getName());
    json.key("num-children").value().append(at.openChildren(Edges.CHILDREN));
    if (node instanceof Enum<?> constant) {
      json.key("constant").string(constant.name());
    } else if (type.isOpaque()) {
      json.key("text").string(DefaultLabel.of(type, node));
    }
    return open;
  }

  private Open open(Form form, Shape shape, Object value, @Nullable Open parent) {
    List<?> parts = shape.parts(value);
    for (int i = 0; i < parts.size(); i++) {
      at.add(shape.partShape(i), parts.get(i));
    }
    return new Open(form, shape, parent);
  }

  private void scalar(Object value) {
    if (value instanceof String text) {
      json.string(text);
    } else if (isLiteral(value)) {
      json.value().append(value);
    } else if (value instanceof Enum<?> constant) {
      json.string(constant.name());
    } else if (value instanceof Class<?> type) {
      json.string(type.getName());
    } else {
      Values.opaqueText(value).ifPresentOrElse(json::string, () -> marker("endless", value));
    }
  }

  private static boolean isLiteral(Object value) {
    return value instanceof Integer
        || value instanceof Long
        || value instanceof Boolean
        || value instanceof Short
        || value instanceof Byte
        || value instanceof BigInteger
        || value instanceof BigDecimal
        || ((value instanceof Double || value instanceof Float)
            && Double.isFinite(((Number) value).doubleValue()));
  }

  /** Stands for a value that has no finite form. */
  private void marker(String reason, Object value) {
    json.beginObject();
    json.key(reason).string(value.getClass().getName());
    json.endObject();
  }
}
