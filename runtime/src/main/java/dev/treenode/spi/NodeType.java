package dev.treenode.spi;

import dev.treenode.Meta;
import dev.treenode.TreeException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes one class of node to the engines: a record, an enum or a class of a family. */
public abstract class NodeType extends Product {

  private final Family family;
  private final String nodeName;
  private final int[] elements;

  /** The components that can hold any number of nodes. */
  private final int[] containers;

  /** The index of the {@code Meta} component, or -1. */
  final int metaIndex;

  /** Whether no component can hold a node, of any family. */
  public final boolean isLeaf;

  /** What {@link #hasFactory} returns, for a test at every node that must cost no call. */
  public final boolean callsFactory;

  /** Describes a node, with the further arguments of {@link Product}. */
  @SuppressWarnings("this-escape") // The override returns a constant.
  protected NodeType(
      Family family, Class<?> type, String declaredName, String names, Shape... shapes) {
    super(type, declaredName, names, shapes);
    this.family = family;
    String simpleName = simpleName();
    boolean suffixed = simpleName.endsWith("Exec") && !simpleName.equals("Exec");
    nodeName =
        suffixed ? simpleName.substring(0, simpleName.length() - "Exec".length()) : simpleName;
    int meta = -1;
    int count = 0;
    int[] components = new int[shapes.length];
    for (int i = 0; i < shapes.length; i++) {
      if (!(shapes[i] instanceof MetadataShape)) {
        components[count++] = i;
      } else if (shapes[i].type() == Meta.class) {
        meta = i;
      }
    }
    metaIndex = meta;
    callsFactory = hasFactory();
    isLeaf = !holds(Edges.ALL);
    elements = Arrays.copyOf(components, count);
    containers =
        Arrays.stream(elements)
            .filter(i -> shapes[i] instanceof SequenceShape || shapes[i] instanceof MapShape)
            .filter(i -> shapes[i].holds(Edges.ALL))
            .toArray();
  }

  /** Returns the family that this type's children are in. */
  public final Family family() {
    return family;
  }

  @Override
  public final NodeType nodeTypeOf(Object node) {
    return this;
  }

  /**
   * Returns whether a node of this type can be an instance of a class. Not every one need be, since
   * a constant with a body has a class of its own, and a subclass may implement any interface.
   */
  public final boolean mayBe(Class<?> wanted) {
    return wanted.isAssignableFrom(type())
        || type().isAssignableFrom(wanted)
        || (coversSubclasses() && wanted.isInterface());
  }

  /** Returns the name of a node that does not override its name. */
  public final String nodeName(Object node) {
    return node instanceof Enum<?> constant ? constant.name() : nodeName;
  }

  /** Returns the number of product elements: the components, less metadata. */
  public final int arity() {
    return elements.length;
  }

  /** Returns about how many children a node has, and at least one, without going through them. */
  public final int width(Object node) {
    int width = 1;
    for (int component : containers) {
      Object held = get(node, component);
      if (held instanceof Collection<?> collection) {
        width += collection.size();
      } else if (held instanceof Map<?, ?> map) {
        width += map.size();
      } else if (held instanceof Object[] array) {
        width += array.length;
      }
    }
    return width;
  }

  /** Returns the index of the component that holds a product element. */
  public final int component(int element) {
    if (element < 0 || element >= elements.length) {
      throw new IndexOutOfBoundsException(
          simpleName() + " has " + arity() + " product elements, so none at index " + element);
    }
    return elements[element];
  }

  /** Returns a node's {@code Meta}, or {@link Meta#NONE}. */
  public final Meta meta(Object node) {
    return metaIndex >= 0 && get(node, metaIndex) instanceof Meta meta ? meta : Meta.NONE;
  }

  /** Returns a node with another {@code Meta}. */
  @SuppressWarnings("ReferenceEquality") // Every Meta equals every other.
  public final Object withMeta(Object node, Meta meta) {
    if (metaIndex < 0 ? meta.sameAs(Meta.NONE) : get(node, metaIndex) == meta) {
      return node;
    } else if (metaIndex < 0) {
      throw new TreeException(
          simpleName() + " cannot hold an origin or tags: give it a component of type Meta");
    }
    @Nullable Object[] components = components(node);
    components[metaIndex] = meta;
    return construct(components);
  }

  /** Returns a node with other product elements, after checking them, and the same metadata. */
  public final Object withElements(Object node, @Nullable Object[] given) {
    if (given.length != arity()) {
      throw new TreeException(
          "makeCopy on "
              + simpleName()
              + " takes "
              + arity()
              + " arguments, but got "
              + given.length);
    }
    @Nullable Object[] components = components(node);
    for (int i = 0; i < given.length; i++) {
      try {
        partShape(elements[i]).check(given[i]);
      } catch (Misfit misfit) {
        throw refusal(misfit.under(Path.EMPTY.named(name(elements[i]))).counted("argument", i));
      }
      components[elements[i]] = given[i];
    }
    return node instanceof Enum<?> || isOpaque() ? node : construct(components);
  }

  /**
   * Does through the shapes what the generated override does directly. Only a very wide record has
   * no override.
   */
  @Override
  public @Nullable Object visit(Pass pass, Object node, int depth) {
    int steps = pass.stepsAt(this);
    if ((steps & Selection.ENTER) != 0) {
      Object entered = pass.onEnter(this, node);
      if (entered != node || !pass.goesOn()) {
        return pass.resume(this, node, entered, depth);
      }
    }
    @Nullable Object[] changed =
        steps < Selection.FIRST_COMPONENT ? null : visitParts(pass, node, depth);
    if (changed != null && hasFactory()) {
      return callFactory(pass, node, changed);
    }
    Object rebuilt = changed == null ? node : construct(changed);
    return (steps & Selection.EXIT) == 0 ? rebuilt : pass.exit(this, node, rebuilt);
  }

  /** Returns whether a rebuild may give a node of another type. */
  public boolean normalises() {
    return false;
  }

  /** Rebuilds a node with its factory, and takes the exit step. */
  protected final @Nullable Object callFactory(
      Pass pass, Object node, @Nullable Object[] components) {
    Object answer = construct(components);
    if (answer == null) {
      throw new TreeException("The @Rebuild method of " + simpleName() + " returned null");
    }
    return pass.exitAnswered(new FactoryCall(this, node, components, answer));
  }

  @Override
  final TreeException refusal(Misfit misfit) {
    return misfit.in(this);
  }

  @Override
  final Misfit counted(Misfit misfit, Object node, int component) {
    boolean inner = partShape(component).holds(Edges.INNER_CHILDREN);
    long earlier =
        Child.allOf(this, node, inner ? Edges.INNER_CHILDREN : Edges.CHILDREN).stream()
            .takeWhile(child -> !child.path().component().equals(name(component)))
            .count();
    return misfit.counted(inner ? "inner child" : "child", earlier);
  }
}
