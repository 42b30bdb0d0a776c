package dev.treenode.internal.text;

import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Catalyst's JSON: a flat array of nodes in pre-order, in which a child is its index among its
 * siblings. Inner children and data nest without bound, so each open container is a {@link Task}.
 */
public final class Json {
  private static final long MAX_STRING_LENGTH = 200_000_000;

  /** Writes the next part of a container, and returns false once it has closed it. */
  private interface Task {
    boolean step();
  }

  private final JsonSyntax json;
  private final Deque<Task> tasks = new ArrayDeque<>();
  private final Branches branches = new Branches();

  /** The nodes still to be written. Those of a nested tree lie above those of its host. */
  private final Deque<TreeNode<?>> pending = new ArrayDeque<>();

  /** The data that is being written, which must not be entered again. */
  private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>(4));

  private int nextChildIndex;

  private Json(JsonSyntax json) {
    this.json = json;
  }

  public static String of(TreeNode<?> root, boolean pretty) {
    return Output.collect(out -> write(root, pretty, MAX_STRING_LENGTH, out));
  }

  public static void stream(TreeNode<?> root, Appendable target) throws IOException {
    Output.stream(target, out -> write(root, false, Long.MAX_VALUE, out));
  }

  private static void write(TreeNode<?> root, boolean pretty, long maxLength, Output out) {
    Json writer = new Json(new JsonSyntax(out.buffer, pretty));
    writer.value(Shape.Data.ANY, root);
    while (!writer.tasks.isEmpty()) {
      if (!writer.tasks.element().step()) {
        writer.tasks.pop();
      }
      if (out.length() > maxLength) {
        throw new TreeException(
            "The JSON of this "
                + root.treeNodeType().simpleName()
                + " is longer than the limit of "
                + maxLength
                + " characters for a string; a shared subtree is written once for each path. Stream it with toJSON(Appendable).");
      }
      out.flushIfFull();
    }
  }

  private void value(Shape declared, @Nullable Object value) {
    Shape shape = value == null ? declared : declared.of(value);
    if (value != null && shape instanceof Shape.Node slot && !slot.inner()) {
      json.value().append(nextChildIndex++);
    } else if (value instanceof String text) {
      json.string(text);
    } else if (value == null || isLiteral(value)) {
      json.value().append(value);
    } else if (!(shape instanceof Shape.Data)) {
      open(shape, value);
    } else if (enclosing.add(value)) {
      later(() -> enclosing.remove(value));
      open(shape, value);
    } else {
      marker("cycle-to", value);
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

  private void open(Shape shape, Object value) {
    Collection<?> elements = Values.elements(value);
    if (value instanceof TreeNode<?> root) {
      tree(root);
    } else if (shape instanceof Shape.Helper helper) {
      json.beginObject();
      json.key("product-class").string(helper.type().getName());
      tasks.push(new Components(helper.product(), value));
    } else if (elements != null) {
      array(elements, element -> value(shape.element(), element));
    } else if (value instanceof Map<?, ?> map) {
      map(shape, map);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      entry(shape, entry);
    } else if (Values.boxOptional(value) instanceof Optional<?> optional) {
      each(List.of(optional), held -> value(shape.element(), held.orElse(null)), () -> {});
    } else if (value instanceof Enum<?> constant) {
      json.string(constant.name());
    } else if (value instanceof Class<?> type) {
      json.string(type.getName());
    } else {
      Values.opaqueText(value).ifPresentOrElse(json::string, () -> marker("endless", value));
    }
  }

  private void tree(TreeNode<?> root) {
    int hostPending = pending.size();
    int hostChildIndex = nextChildIndex;
    pending.push(root);
    json.beginArray();
    tasks.push(
        () -> {
          if (pending.size() > hostPending) {
            node(pending.pop());
            return true;
          }
          json.endArray();
          nextChildIndex = hostChildIndex;
          return false;
        });
  }

  private void node(TreeNode<?> node) {
    NodeType type = node.treeNodeType();
    branches.findIn(node);
    for (int i = branches.children.size() - 1; i >= 0; i--) {
      pending.push(branches.children.get(i));
    }
    json.beginObject();
    json.key("class").string(type.type().getName());
    json.key("num-children").value().append(branches.children.size());
    if (node instanceof Enum<?> constant) {
      json.key("constant").string(constant.name());
    }
    nextChildIndex = 0;
    tasks.push(new Components(type, node));
  }

  private void map(Shape shape, Map<?, ?> map) {
    // An identity map may hold equal keys, of which a reader would keep one.
    if (map instanceof IdentityHashMap<?, ?>
        || !map.keySet().stream().allMatch(String.class::isInstance)) {
      array(map.entrySet(), entry -> entry(shape, entry));
      return;
    }
    json.beginObject();
    each(
        map.entrySet(),
        entry -> member((String) entry.getKey(), shape.element(), entry.getValue()),
        json::endObject);
  }

  private void entry(Shape shape, Map.Entry<?, ?> entry) {
    json.beginObject();
    each(
        List.<Runnable>of(
            () -> member("key", shape.key(), entry.getKey()),
            () -> member("value", shape.element(), entry.getValue())),
        Runnable::run,
        json::endObject);
  }

  private void member(String name, Shape shape, @Nullable Object value) {
    json.key(name);
    value(shape, value);
  }

  /** Stands for a value that has no finite form. */
  private void marker(String reason, Object value) {
    json.beginObject();
    json.key(reason).string(value.getClass().getName());
    json.endObject();
  }

  private <T> void array(Collection<T> elements, Consumer<T> write) {
    json.beginArray();
    each(elements, write, json::endArray);
  }

  private <T> void each(Collection<T> parts, Consumer<T> write, Runnable close) {
    Iterator<T> iterator = parts.iterator();
    tasks.push(
        () -> {
          if (iterator.hasNext()) {
            write.accept(iterator.next());
            return true;
          }
          close.run();
          return false;
        });
  }

  /** Runs an action, which opens nothing, once the tasks pushed after this are done. */
  private void later(Runnable action) {
    tasks.push(
        () -> {
          action.run();
          return false;
        });
  }

  /** The rest of the object for a node or a helper record. */
  private final class Components implements Task {
    private final Product product;
    private final Object record;
    private int next;

    Components(Product product, Object record) {
      this.product = product;
      this.record = record;
    }

    @Override
    public boolean step() {
      if (next == product.componentCount()) {
        json.endObject();
        return false;
      }
      int component = next++;
      Object value = product.get(record, component);
      if (!product.isMeta(component) && !Values.isEmptyOptional(value)) {
        member(product.name(component), product.shape(component), value);
      }
      return true;
    }
  }
}
