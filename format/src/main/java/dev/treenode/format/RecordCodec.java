package dev.treenode.format;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.spi.Comparison;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Product;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a node, a helper or a record of data, as an object with a property for each
 * component.
 */
final class RecordCodec extends Codec {
  /** Stands for a component that the input has not given yet. */
  private static final Object ABSENT = new Object();

  /** The components' codecs, and the indexes of those that can hold nodes. */
  private static final class Components {
    final Codec[] codecs;
    final int[] withNodes;

    Components(Codec[] codecs) {
      this.codecs = codecs;
      withNodes = IntStream.range(0, codecs.length).filter(i -> codecs[i].holdsNodes()).toArray();
    }
  }

  private final Product product;
  private final boolean mayChange;
  private final Name[] names;
  private final Supplier<List<Codec>> finder;

  /** By their names and former names. A removed one has {@link Upgrades#REMOVED}. */
  private final Map<String, Integer> indexes = new HashMap<>();

  private final Map<String, @Nullable Object> added;

  /** Found on first use, since records hold each other. It is immutable, so a race does no harm. */
  private @Nullable Components components;

  /** With {@code mayChange}, each value is first built again, to see that reading would give it. */
  RecordCodec(Product product, boolean mayChange, Codecs codecs, Supplier<List<Codec>> finder) {
    this.mayChange = mayChange;
    this.product = product;
    this.finder = finder;
    names = new Name[product.componentCount()];
    for (int i = 0; i < names.length; i++) {
      names[i] = codecs.name(product.name(i));
      indexes.put(product.name(i), i);
    }
    indexes.putAll(codecs.registry.upgrades.formerComponents(product.type(), indexes));
    added = codecs.registry.upgrades.addedComponents(product.type());
  }

  /** Returns the codec of an object whose one property is the whole value. */
  static RecordCodec around(Class<?> type, Codec codec, Codecs codecs) {
    Product wrapper =
        new Product(Object.class, codecs.names.simple(type), Format.VALUE, DataShape.ANY) {
          @Override
          public Object get(Object value, int component) {
            return value;
          }

          @Override
          public Object construct(@Nullable Object[] values) {
            Object value = values[0];
            if (value == null) {
              throw new Refusal(Refusal.quote(Format.VALUE) + " cannot be null");
            }
            return value;
          }
        };
    return new RecordCodec(wrapper, /* mayChange= */ false, codecs, () -> List.of(codec));
  }

  private Components components() {
    Components known = components;
    if (known == null) {
      known = new Components(finder.get().toArray(Codec[]::new));
      components = known;
    }
    return known;
  }

  @Override
  void scan(Object record, NodeTable table, int depth) {
    Components all = components();
    int inside = Format.inside(depth);
    for (int i : all.withNodes) {
      table.scan(all.codecs[i], product.get(record, i), inside);
    }
  }

  @Override
  void write(Object record, TreeWriter out, int depth) throws IOException {
    out.output.startObject(record);
    writeProperties(record, out, depth);
    out.output.endObject();
  }

  void writeProperties(Object record, TreeWriter out, int depth) throws IOException {
    if (mayChange) {
      requireSameWhenRebuilt(record);
    }
    Codec[] codecs = components().codecs;
    int inside = Format.inside(depth);
    for (int i = 0; i < codecs.length; i++) {
      try {
        Object value = product.get(record, i);
        if (!(codecs[i] instanceof MetaCodec && value instanceof Meta meta && isEmpty(meta))) {
          out.output.name(names[i]);
          out.write(codecs[i], value, inside);
        }
      } catch (IOException | RuntimeException e) {
        throw Refusal.in(product.name(i), e);
      }
    }
  }

  /** The copy has the same children, so comparing the two goes no deeper than one level. */
  private void requireSameWhenRebuilt(Object value) {
    if (!Comparison.equal(product, value, construct(product.components(value)))) {
      throw new Refusal(
          "this "
              + product.simpleName()
              + " would be read back as another value, since its constructor or @Rebuild method changes it");
    }
  }

  private static boolean isEmpty(Meta meta) {
    return meta.origin().equals(Origin.NONE) && meta.tags().isEmpty();
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    in.require(Token.START_OBJECT, "an object");
    return readProperties(in, depth, false);
  }

  /**
   * Reads the rest of an object, and builds the record. This recurses, so it is kept small.
   *
   * @param typeFollows whether the parser is on the first property, and a {@code "@type"} that has
   *     been looked up is yet to be passed
   */
  Object readProperties(TreeReader in, int depth, boolean typeFollows) throws IOException {
    Codec[] codecs = components().codecs;
    int inside = Format.insideInput(depth);
    @Nullable Object[] values = new Object[codecs.length];
    int given = 0;
    // In the order of writing, a name is matched in the input's buffer, with no look-up.
    for (; !typeFollows && given < values.length && in.input.nextIs(names[given]); given++) {
      values[given] = readComponent(given, codecs[given], in, inside);
    }
    if (!typeFollows && given == values.length && in.nextIs(Token.END_OBJECT)) {
      return construct(values);
    }
    Arrays.fill(values, given, values.length, ABSENT);
    for (int i; (i = componentAtName(in, typeFollows)) >= 0; in.next()) {
      if (values[i] != ABSENT) {
        throw Refusal.repeated(product.name(i));
      }
      values[i] = readComponent(i, codecs[i], in, inside);
    }
    return construct(completed(values, codecs));
  }

  private @Nullable Object readComponent(int index, Codec codec, TreeReader in, int depth)
      throws IOException {
    try {
      in.next();
      return in.read(codec, depth);
    } catch (IOException | RuntimeException e) {
      throw Refusal.in(product.name(index), e);
    }
  }

  /** Returns the component of the next property that is wanted, or -1 at the end of the object. */
  private int componentAtName(TreeReader in, boolean typeFollows) throws IOException {
    for (String name = in.firstName(); name != null; name = in.nextName()) {
      int index = typeFollows && name.equals(Format.TYPE) ? Upgrades.REMOVED : indexOf(name);
      if (index != Upgrades.REMOVED) {
        return index;
      }
      in.skipNextValue();
    }
    return -1;
  }

  private int indexOf(String name) {
    Integer index = indexes.get(name);
    if (index != null) {
      return index;
    }
    String known = Stream.of(names).map(Name::text).collect(Collectors.joining(", "));
    throw new Refusal(
        "%s has no component %s; it has %s"
            .formatted(
                product.simpleName(), Refusal.quote(name), known.isEmpty() ? "none" : known));
  }

  private @Nullable Object[] completed(@Nullable Object[] values, Codec[] codecs) {
    for (int i = 0; i < values.length; i++) {
      String name = product.name(i);
      if (values[i] != ABSENT) {
        continue;
      } else if (!added.containsKey(name) && !(codecs[i] instanceof MetaCodec)) {
        throw new Refusal(product.simpleName() + " lacks its component " + Refusal.quote(name));
      }
      values[i] = added.getOrDefault(name, Meta.NONE);
    }
    return values;
  }

  private Object construct(@Nullable Object[] values) {
    try {
      return Objects.requireNonNull(product.construct(values), "its @Rebuild method returned null");
    } catch (Refusal refusal) {
      throw refusal;
    } catch (RuntimeException | AssertionError e) {
      throw new Refusal(product.simpleName() + " refused its components: " + e, e);
    }
  }
}
