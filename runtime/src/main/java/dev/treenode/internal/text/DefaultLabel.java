package dev.treenode.internal.text;

import dev.treenode.TreeNode;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A node's name and data on one line: the default {@link TreeNode#simpleString()}. */
public final class DefaultLabel {
  private static final int MAX_ELEMENTS = 25;
  private static final int MAX_NESTING = 16;

  /** The length past which no container is opened, since shared ones multiply. */
  private static final int MAX_LENGTH = 10_000;

  /** Set while a node inside data gives its label, which may be the user's and lead back here. */
  private static final ThreadLocal<Boolean> INSIDE_DATA = new ThreadLocal<>();

  private final StringBuilder text = new StringBuilder();
  private final List<Object> enclosing = new ArrayList<>();

  private DefaultLabel() {}

  public static String of(TreeNode<?> node) {
    NodeType type = node.treeNodeType();
    DefaultLabel label = null;
    for (int i = 0; i < type.componentCount(); i++) {
      if (type.isMeta(i) || holdsOnlyNodes(type.shape(i))) {
        continue;
      }
      Object value = type.get(node, i);
      if (value == null || isOmitted(type.shape(i), value)) {
        continue;
      }
      if (label == null) {
        label = new DefaultLabel();
        label.text.append(node.nodeName()).append(' ');
      } else {
        label.text.append(", ");
      }
      label.add(type.shape(i), value);
    }
    return Text.oneLine(label == null ? node.nodeName() : label.text.toString()).stripTrailing();
  }

  /** Returns a value as a label would show it. */
  static String ofValue(Shape shape, @Nullable Object value) {
    DefaultLabel label = new DefaultLabel();
    label.add(shape, value);
    return Text.oneLine(label.text.toString());
  }

  /** A map has keys to show, and a sealed helper the name of its alternative. */
  private static boolean holdsOnlyNodes(Shape shape) {
    if (shape instanceof Shape.Node) {
      return true;
    } else if (shape instanceof Shape.Data
        || shape instanceof Shape.MapOf
        || shape instanceof Shape.OneOf) {
      return false;
    } else if (shape instanceof Shape.Helper helper) {
      Product product = helper.product();
      for (int i = 0; i < product.componentCount(); i++) {
        if (!product.isMeta(i) && !holdsOnlyNodes(product.shape(i))) {
          return false;
        }
      }
      return true;
    }
    return holdsOnlyNodes(shape.element())
        && (!(shape instanceof Shape.EntryOf) || holdsOnlyNodes(shape.key()));
  }

  private static boolean isOmitted(Shape shape, Object value) {
    if (Values.isScalar(value)) {
      return false;
    } else if (value instanceof TreeNode<?>) {
      return shape.of(value) instanceof Shape.Node;
    }
    Collection<?> elements = value instanceof Map<?, ?> map ? map.keySet() : Values.elements(value);
    return elements == null ? Values.isEmptyOptional(value) : elements.isEmpty();
  }

  private void add(Shape declared, @Nullable Object value) {
    if (value instanceof Integer number) {
      text.append(number.intValue());
    } else if (value == null || Values.isScalar(value)) {
      text.append(value);
    } else if (declared.of(value) instanceof Shape.Node) {
      text.append('_');
    } else if (enclosing.stream().anyMatch(outer -> outer == value)) {
      text.append("(cycle)");
    } else if (enclosing.size() == MAX_NESTING
        || (text.length() > MAX_LENGTH && !enclosing.isEmpty())) {
      text.append(Text.ELLIPSIS);
    } else {
      enclosing.add(value);
      open(declared.of(value), value);
      enclosing.remove(enclosing.size() - 1);
    }
  }

  private void open(Shape shape, Object value) {
    Collection<?> elements = Values.elements(value);
    if (value instanceof TreeNode<?> node) {
      addNodeInData(node);
    } else if (shape instanceof Shape.Helper helper) {
      addRecord(helper.product(), value);
    } else if (value instanceof Set<?> set) {
      addAll('{', sortedTexts(set), text::append, '}');
    } else if (elements != null) {
      addAll('[', elements, element -> add(shape.element(), element), ']');
    } else if (value instanceof Map<?, ?> map) {
      addAll('[', map.entrySet(), entry -> addEntry(shape, entry), ']');
    } else if (value instanceof Map.Entry<?, ?> entry) {
      addEntry(shape, entry);
    } else if (Values.boxOptional(value) instanceof Optional<?> optional) {
      optional.ifPresentOrElse(held -> add(shape.element(), held), () -> text.append("empty"));
    } else {
      text.append(Values.opaqueText(value).orElseGet(() -> value.getClass().getName() + "(...)"));
    }
  }

  private void addNodeInData(TreeNode<?> node) {
    if (INSIDE_DATA.get() != null) {
      text.append(node.nodeName());
      return;
    }
    INSIDE_DATA.set(true);
    try {
      text.append(node.simpleString());
    } finally {
      INSIDE_DATA.remove();
    }
  }

  private void addRecord(Product product, Object record) {
    text.append(product.simpleName()).append('(');
    String separator = "";
    for (int i = 0; i < product.componentCount(); i++) {
      if (!product.isMeta(i)) {
        text.append(separator);
        add(product.shape(i), product.get(record, i));
        separator = ", ";
      }
    }
    text.append(')');
  }

  private void addEntry(Shape shape, Map.Entry<?, ?> entry) {
    add(shape.key(), entry.getKey());
    text.append('=');
    add(shape.element(), entry.getValue());
  }

  /** Sorted, since the order of most sets changes from run to run. */
  private List<String> sortedTexts(Set<?> set) {
    List<String> texts = new ArrayList<>();
    int start = text.length();
    for (Object element : set) {
      int from = text.length();
      add(Shape.Data.ANY, element);
      texts.add(text.substring(from));
      if (!(element instanceof Collection<?> || element instanceof Map<?, ?>)) {
        // Only what can multiply counts towards the length while the set is being sorted.
        text.setLength(from);
      }
    }
    text.setLength(start);
    Collections.sort(texts);
    return texts;
  }

  private <T> void addAll(char open, Collection<T> elements, Consumer<T> addOne, char close) {
    text.append(open);
    Iterator<T> iterator = elements.iterator();
    for (int shown = 0; iterator.hasNext(); shown++) {
      text.append(shown == 0 ? "" : ", ");
      if (shown == MAX_ELEMENTS) {
        text.append("... ").append(elements.size() - shown).append(" more fields");
        break;
      }
      addOne.accept(iterator.next());
    }
    text.append(close);
  }
}
