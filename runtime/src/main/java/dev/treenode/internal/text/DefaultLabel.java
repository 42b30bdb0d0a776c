package dev.treenode.internal.text;

import dev.treenode.print.PrintOptions;
import dev.treenode.spi.AdaptedShape;
import dev.treenode.spi.ChoiceShape;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.EntryShape;
import dev.treenode.spi.MapShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OptionalShape;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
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

/** A node's name and data on one line: the default {@code simpleString()}. */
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

  public static String of(NodeType type, Object node) {
    if (type.isOpaque()) {
      return ofOpaque(Labels.name(type, node), node);
    }
    DefaultLabel label = null;
    for (int i = 0; i < type.componentCount(); i++) {
      if (holdsOnlyNodes(type.partShape(i))) {
        continue;
      }
      Object value = type.get(node, i);
      if (value == null || isOmitted(type.partShape(i), value)) {
        continue;
      }
      if (label == null) {
        label = new DefaultLabel();
        label.text.append(Labels.name(type, node)).append(' ');
      } else {
        label.text.append(", ");
      }
      label.add(type.partShape(i), value);
    }
    return Text.oneLine(label == null ? Labels.name(type, node) : label.text.toString())
        .stripTrailing();
  }

  /**
   * Labels a leaf that cannot be opened by its {@code toString()}, unless that is {@code Object}'s
   * or only repeats the name.
   */
  private static String ofOpaque(String name, Object node) {
    String own = Values.opaqueText(node).orElse(name);
    boolean saysNothing =
        own.equalsIgnoreCase(name) || own.startsWith(node.getClass().getName() + "@");
    return Text.oneLine(saysNothing ? name : name + " " + own);
  }

  /** Returns a value as a label would show it. */
  static String ofValue(Shape shape, @Nullable Object value) {
    DefaultLabel label = new DefaultLabel();
    label.add(shape, value);
    return Text.oneLine(label.text.toString());
  }

  /** A map has keys to show, and a sealed helper the name of its alternative. */
  private static boolean holdsOnlyNodes(Shape shape) {
    if (shape instanceof DataShape || shape instanceof MapShape || shape instanceof ChoiceShape) {
      return false;
    }
    List<Shape> parts = shape.declaredParts();
    for (int i = 0; i < parts.size(); i++) {
      if (!holdsOnlyNodes(parts.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isOmitted(Shape declared, Object value) {
    if (Values.isScalar(value)) {
      return false;
    }
    Shape shape = declared.of(value);
    if (shape instanceof AdaptedShape) {
      Object form = shape.parts(value).get(0);
      return form == null || isOmitted(shape.partShape(0), form);
    }
    return shape instanceof DataShape
        ? Values.isEmptyOptional(value)
        : !(shape instanceof Product) && shape.parts(value).isEmpty();
  }

  private void add(Shape declared, @Nullable Object value) {
    if (value instanceof Integer number) {
      text.append(number.intValue());
    } else if (value == null || Values.isScalar(value)) {
      text.append(value);
    } else if (declared.of(value) instanceof SlotShape) {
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
    if (shape instanceof NodeType type) {
      addNodeInData(type, value);
    } else if (shape instanceof Product helper && !helper.hasOwnText()) {
      addRecord(helper, value);
    } else if (shape instanceof AdaptedShape) {
      add(shape.partShape(0), shape.parts(value).get(0));
    } else if (shape instanceof EntryShape) {
      List<?> sides = shape.parts(value);
      add(shape.partShape(0), sides.get(0));
      text.append('=');
      add(shape.partShape(1), sides.get(1));
    } else if (Values.boxOptional(value) instanceof Optional<?> optional) {
      Shape held = shape instanceof OptionalShape ? shape.partShape(0) : shape;
      optional.ifPresentOrElse(each -> add(held, each), () -> text.append("empty"));
    } else if (shape instanceof DataShape || shape instanceof Product) {
      text.append(Values.opaqueText(value).orElseGet(() -> value.getClass().getName() + "(...)"));
    } else if (value instanceof Set<?> set) {
      addAll('{', sortedTexts(shape.partShape(0), set), text::append, '}');
    } else if (shape instanceof MapShape) {
      addAll('[', shape.parts(value), entry -> open(shape.partShape(0), entry), ']');
    } else {
      addAll('[', shape.parts(value), element -> add(shape.partShape(0), element), ']');
    }
  }

  private void addNodeInData(NodeType type, Object node) {
    if (INSIDE_DATA.get() != null) {
      text.append(Labels.name(type, node));
      return;
    }
    INSIDE_DATA.set(true);
    try {
      text.append(Labels.of(type, node, PrintOptions.Label.SIMPLE));
    } finally {
      INSIDE_DATA.remove();
    }
  }

  private void addRecord(Product product, Object record) {
    text.append(product.simpleName()).append('(');
    String separator = "";
    for (int i = 0; i < product.componentCount(); i++) {
      if (!product.isMetadata(i)) {
        text.append(separator);
        add(product.partShape(i), product.get(record, i));
        separator = ", ";
      }
    }
    text.append(')');
  }

  /** Sorted, since the order of most sets changes from run to run. */
  private List<String> sortedTexts(Shape shape, Set<?> set) {
    List<String> texts = new ArrayList<>();
    int start = text.length();
    for (Object element : set) {
      int from = text.length();
      add(shape, element);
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
