package dev.treenode.visit;

import dev.treenode.TreeException;
import dev.treenode.spi.AdaptedShape;
import dev.treenode.spi.ChoiceShape;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.Family;
import dev.treenode.spi.Misfit;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.Path;
import dev.treenode.spi.Product;
import dev.treenode.spi.SequenceShape;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Builds a record's twin in another family, for the generated base of a lowering. It is a record so
 * that the JIT compiler trusts its fields, and calls the accessors and the constructor directly.
 *
 * @param from the record that is lowered
 * @param to its twin
 */
public record Twin(NodeType from, NodeType to) {
  /** Finds both types, and checks that each still has the components that the code was made for. */
  public static Twin of(
      Family from, Class<?> record, String components, Family to, Class<?> twin, String twins) {
    return new Twin(find(from, record, components), find(to, twin, twins));
  }

  private static NodeType find(Family family, Class<?> record, String components) {
    for (NodeType type : family.types()) {
      if (type.type() == record && outline(type).equals(components)) {
        return type;
      }
    }
    throw new TreeException(
        record.getName() + " has changed since a @Lowering was compiled. Compile that again.");
  }

  /** Spells the components of a record and of its helpers, with a star for each slot. */
  private static String outline(Product record) {
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < record.componentCount(); i++) {
      text.add(record.name(i) + slotsIn(record.partShape(i)));
    }
    return text.toString();
  }

  private static String slotsIn(Shape shape) {
    if (!shape.holds(Edges.CHILDREN)) {
      return "";
    } else if (shape instanceof Product helper) {
      return "(" + outline(helper) + ")";
    }
    return shape instanceof SlotShape
        ? "*"
        : String.join("", shape.declaredParts().stream().map(Twin::slotsIn).toList());
  }

  /** Returns the twin with these components. */
  public Object build(@Nullable Object... components) {
    return to.construct(components);
  }

  /** Returns a component that holds no children, as it is. */
  public @Nullable Object keep(Object node, int component) {
    return from.get(node, component);
  }

  /** Returns whether a list of results can be a component as it is, which spares it a copy. */
  public static boolean fits(@Nullable List<?> results, Class<?> slot) {
    if (results == null || (results.size() > 8 && !(results instanceof RandomAccess))) {
      return false;
    }
    for (int i = 0, size = results.size(); i < size; i++) {
      if (!slot.isInstance(results.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether an optional result can be a component as it is. */
  @SuppressWarnings("NullableOptional") // Null is tolerated in any slot.
  public static boolean fits(@Nullable Optional<?> result, Class<?> slot) {
    return result != null && (result.isEmpty() || slot.isInstance(result.get()));
  }

  /** Returns a component's results in the form that one of the twin's takes, if they fit there. */
  public @Nullable Object fit(Object node, int component, int twins, @Nullable Object results) {
    Shape target = to.partShape(twins);
    try {

      return convert(from.partShape(component), from.get(node, component), target, results);
    } catch (Misfit misfit) {
      throw misfit.under(Path.EMPTY.named(to.name(twins))).in(to);
    }
  }

  /** Returns a component's results as they are, if each is null or of a sort. */
  public static @Nullable Object ofSort(
      Family from, Object node, int component, @Nullable Object results, Class<?> sort) {
    if (!sort.isInstance(results)) {
      NodeType type = from.typeOf(node);
      Object stray = notOfSort(type.partShape(component), results, sort);
      if (stray != null) {
        throw new TreeException(
            "Cannot lower %s.%s: %s"
                .formatted(
                    type.simpleName(),
                    type.name(component),
                    Misfit.expected(sort, stray).getMessage()));
      }
    }
    return results;
  }

  private static @Nullable Object notOfSort(Shape shape, @Nullable Object results, Class<?> sort) {
    if (results == null || !shape.holds(Edges.CHILDREN)) {
      return null;
    } else if (shape instanceof SlotShape) {
      return sort.isInstance(results) ? null : results;
    } else if (shape instanceof AdaptedShape) {
      return notOfSort(shape.partShape(0), results, sort);
    }
    @Nullable Object[] parts =
        results instanceof FoldedHelper<?> helper ? helper.parts : partsOf(results);
    for (int i = 0; i < parts.length; i++) {
      // A sealed helper's results come as one list.
      Object stray =
          shape instanceof ChoiceShape
              ? (sort.isInstance(parts[i]) ? null : parts[i])
              : notOfSort(shape.partShape(i), parts[i], sort);
      if (stray != null) {
        return stray;
      }
    }
    return null;
  }

  private static @Nullable Object convert(
      Shape source, @Nullable Object old, Shape target, @Nullable Object results) {
    if (results instanceof FoldedHelper<?> helper) {
      return convertHelper((Product) source, helper, (Product) target);
    } else if ((results == null && old == null) || !target.holds(Edges.CHILDREN)) {
      return results;
    } else if (target instanceof SlotShape slot) {
      return slot.checked(results);
    } else if (target instanceof AdaptedShape) {
      Object form = old == null ? null : source.parts(old).get(0);
      return target.rebuild(
          old, new Object[] {convert(source.partShape(0), form, target.partShape(0), results)});
    } else if (results == null) {
      throw Misfit.expected(target.type(), null);
    } else if (results instanceof Optional<?> optional && optional.isEmpty()) {
      return results;
    } else if (fitsAsItIs(results, target)) {
      return results;
    }

    List<?> olds = old == null ? List.of() : source.parts(old);
    @Nullable Object[] parts = partsOf(results);
    for (int i = 0; i < parts.length; i++) {
      try {
        // A subclass may pass more results than there were children.
        Object part = i < olds.size() ? olds.get(i) : parts[i];
        parts[i] = convert(source.partShape(i), part, target.partShape(i), parts[i]);
      } catch (Misfit misfit) {
        throw misfit.under(i < olds.size() ? source.pathTo(Path.EMPTY, olds, i) : Path.EMPTY.at(i));
      }
    }
    return target.rebuild(old == null ? results : model(old, target), parts);
  }

  /** Returns the container that a twin's is modelled on. It cannot borrow an order of old nodes. */
  private static Object model(Object old, Shape target) {
    Comparator<?> order;
    if (old instanceof SortedSet<?> set) {
      order = set.comparator();
    } else if (old instanceof SortedMap<?, ?> map
        && target.partShape(0).partShape(0).holds(Edges.CHILDREN)) {
      order = map.comparator();
    } else {
      return old;
    }
    if (!SortedSet.class.isAssignableFrom(target.type())
        && !SortedMap.class.isAssignableFrom(target.type())) {
      return old instanceof Set<?> ? Set.of() : Map.of();
    } else if (order == null
        || order.equals(Comparator.naturalOrder())
        || order.equals(Comparator.reverseOrder())) {
      return old;
    }
    throw new Misfit(
        "its comparator is for the nodes of another family. Override the lowering's method for it");
  }

  private static Object convertHelper(Product source, FoldedHelper<?> helper, Product target) {
    @Nullable Object[] parts = new Object[helper.parts.length];
    for (int i = 0; i < parts.length; i++) {
      try {
        Shape part = target.partShape(i);
        if (part instanceof DataShape) {
          parts[i] = source.get(helper.original(), i);
        } else if (fitsAsItIs(helper.parts[i], part)) {
          parts[i] = helper.parts[i];
        } else {
          Object old = source.get(helper.original(), i);
          parts[i] =
              part.holds(Edges.CHILDREN)
                  ? convert(source.partShape(i), old, part, helper.parts[i])
                  : old;
        }
      } catch (Misfit misfit) {
        throw misfit.under(Path.EMPTY.named(target.name(i)));
      }
    }
    return target.construct(parts);
  }

  private static boolean fitsAsItIs(@Nullable Object results, Shape target) {
    return target.type() == List.class
        && target instanceof SequenceShape sequence
        && results instanceof List<?> list
        && (list.isEmpty()
            || (sequence.partShape(0) instanceof SlotShape slot
                && slot.bounds().isEmpty()
                && fits(list, slot.type())));
  }

  private static @Nullable Object[] partsOf(Object results) {
    if (results instanceof Optional<?> optional) {
      return new Object[] {optional.orElse(null)};
    } else if (results instanceof Map.Entry<?, ?> entry) {
      return new Object[] {entry.getKey(), entry.getValue()};
    }
    return (results instanceof Map<?, ?> map ? map.entrySet() : (List<?>) results).toArray();
  }
}
