package dev.treenode.format;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.spi.AdaptedShape;
import dev.treenode.spi.ChoiceShape;
import dev.treenode.spi.DataShape;
import dev.treenode.spi.Edges;
import dev.treenode.spi.EntryShape;
import dev.treenode.spi.MapShape;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OptionalShape;
import dev.treenode.spi.Product;
import dev.treenode.spi.SelfDescribing;
import dev.treenode.spi.SequenceShape;
import dev.treenode.spi.Shape;
import dev.treenode.spi.SlotShape;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the codec for each declared type, from the generated shapes, and keeps it. */
final class Codecs {
  private static final Set<Class<?>> PLAIN =
      Set.of(String.class, Boolean.class, Integer.class, List.class);

  private static final Set<Class<?>> SEQUENCES =
      Set.of(Collection.class, List.class, Set.class, SortedSet.class, NavigableSet.class);
  private static final Set<Class<?>> MAPS = Set.of(Map.class, SortedMap.class, NavigableMap.class);

  final Registry registry;
  final Mapper mapper;
  final TypeNames names;
  final Name typeProperty;

  private final Map<String, Long> nodeNames;
  private final Codec anyNode;

  /** By whatever tells a codec apart. If threads race, both make one and either will do. */
  private final Map<Object, Codec> known = new ConcurrentHashMap<>();

  private final Map<Class<?>, Name> namesInTable = new HashMap<>();

  Codecs(Registry registry, Mapper mapper) {
    this.registry = registry;
    this.mapper = mapper;
    names = new TypeNames(registry.described, registry.upgrades.formerTypeNames());
    typeProperty = name(Format.TYPE);
    nodeNames = names.count(registry.nodes.keySet());
    anyNode = new LazyCodec(() -> nodes(Object.class, List.of()));
    for (Class<?> type : registry.nodes.keySet()) {
      // The table has no slots to narrow a name down, so its names must outlast new families.
      namesInTable.put(
          type, name(TypeNames.firstUnique(names.current(type).subList(1, 3), nodeNames)));
    }
  }

  Name name(String text) {
    return new Name(text, mapper.encode(text));
  }

  Name nameInTable(Class<?> node) {
    return Objects.requireNonNull(namesInTable.get(node));
  }

  /** Returns whether a node's family describes it as a registered class, which it extends. */
  boolean isNodeOf(Class<?> registered, Object node) {
    NodeType type = Objects.requireNonNull(registry.nodes.get(registered));
    return registered.isInstance(node)
        && type
            == (node instanceof SelfDescribing own ? own.treeNodeType() : type.family().find(node));
  }

  /** Returns the codec of a node of any family, whose names suit whichever slot will read them. */
  Codec anyNode() {
    return anyNode;
  }

  /** Returns the codec of a value that stands alone, or in a tag. */
  Codec root(Class<?> type) {
    return once(type, () -> ofData(Declared.of(type)));
  }

  private Codec once(Object key, Supplier<Codec> maker) {
    Codec codec = known.get(key);
    if (codec == null) {
      codec = maker.get();
      known.put(key, codec);
    }
    return codec;
  }

  private Codec of(Shape shape, Declared declared) {
    // The generated shape knows the class of a type variable in a helper, which the type may not.
    Declared type =
        shape.type().isAssignableFrom(declared.raw()) ? declared : Declared.of(shape.type());
    // Data may have a generated description too, which has no say in how it is saved.
    return shape.holds(Edges.ALL) ? open(shape, type) : ofData(type);
  }

  private Codec open(Shape shape, Declared type) {
    if (shape instanceof SlotShape slot) {
      return nodes(slot.type(), slot.bounds());
    } else if (shape instanceof Product helper) {
      return record(helper, type);
    } else if (shape instanceof ChoiceShape) {
      return variants(type, shape.declaredParts());
    } else if (shape instanceof AdaptedShape adapted) {
      return new AdaptedCodec(
          adapted, of(shape.partShape(0), Declared.OBJECT), registry.emptyOf(shape.type()));
    } else if (shape instanceof OptionalShape) {
      return new OptionalCodec(part(shape, type, Optional.class, 0));
    } else if (shape instanceof EntryShape) {
      return entry(shape, type, Map.Entry.class);
    } else if (shape instanceof MapShape) {
      return new MapCodec(
          shape,
          entry(shape.partShape(0), type, Map.class),
          type.argument(Map.class, 0).raw() == String.class
              || shape.partShape(0).partShape(0).type() == String.class,
          this);
    } else if (shape instanceof SequenceShape) {
      return sequence(shape, type);
    }
    return ofData(type);
  }

  private Codec part(Shape container, Declared type, Class<?> kind, int index) {
    return of(container.partShape(index), type.argument(kind, index));
  }

  private EntryCodec entry(Shape entry, Declared type, Class<?> kind) {
    return new EntryCodec(part(entry, type, kind, 0), part(entry, type, kind, 1));
  }

  private Codec sequence(Shape shape, Declared type) {
    Codec element = part(shape, type, Collection.class, 0);
    Codec list =
        new SequenceCodec(element, /* isSet= */ false, parts -> shape.rebuild(null, parts));
    Codec set = new SetCodec(shape, element, registry.orders);
    if (shape.type() != Collection.class) {
      return Set.class.isAssignableFrom(type.raw()) ? set : list;
    }
    // A set never equals a list, so it says which it is. A rebuild makes a list of any other kind.
    return new VariantCodec(
        List.of(Collection.class),
        List.of(
            new Variant(Set.class, "Set", /* isShareable= */ false, set, this),
            new Variant(Collection.class, "List", /* isShareable= */ false, list, this)),
        Map.of(Collection.class, list, List.class, list),
        this);
  }

  private RecordCodec record(Product product, Declared type) {
    return (RecordCodec)
        once(
            List.of(product instanceof DataRecord ? DataRecord.class : product, type),
            () ->
                new RecordCodec(
                    product,
                    mayNormalise(product),
                    this,
                    () ->
                        IntStream.range(0, product.componentCount())
                            .mapToObj(
                                i ->
                                    of(
                                        product.partShape(i),
                                        DataShapes.componentType(type, product, i)))
                            .toList()));
  }

  /** A record's own constructor has made each value already, but a factory need not have. */
  private static boolean mayNormalise(Product product) {
    return !product.type().isRecord() || product.hasFactory();
  }

  private Codec ofData(Declared type) {
    return once(
        type,
        () -> {
          try {
            return chooseForData(type);
          } catch (IOException e) {
            throw Refusal.of(e);
          }
        });
  }

  private Codec chooseForData(Declared type) throws IOException {
    Class<?> declared = type.raw();
    Shape any = DataShape.ANY;
    Registry.Conversion<?, ?> conversion = registry.conversions.get(declared);
    if (conversion != null && !registry.isNode(declared)) {
      return converting(conversion);
    } else if (declared == Meta.class) {
      return new MetaCodec(registry.tags, this);
    } else if (declared == Origin.class) {
      return new ConvertingCodec(
          new MetaCodec(Map.of(), this),
          origin -> Meta.of((Origin) origin),
          read -> ((Meta) read).origin());
    } else if (registry.isNode(declared)) {
      return nodes(declared, List.of());
    } else if (declared == Optional.class) {
      return open(new OptionalShape(any), type);
    } else if (declared == Map.Entry.class) {
      return open(new EntryShape(any, any), type);
    } else if (MAPS.contains(declared)) {
      return open(new MapShape(declared, any, any, null), type);
    } else if (SEQUENCES.contains(declared)) {
      return open(new SequenceShape(declared, any, null), type);
    } else if (declared.isArray() && !declared.getComponentType().isPrimitive()) {
      Object[] empty = (Object[]) Array.newInstance(declared.getComponentType(), 0);
      return open(new SequenceShape(empty, any), type);
    } else if (DataShapes.needsTypeNames(type, mapper)) {
      return new LazyCodec(() -> variants(type, List.of()));
    }
    return DataShapes.plainRecord(type, mapper, registry.access)
        .<Codec>map(record -> record(record, type))
        .orElseGet(() -> new MapperCodec(type, registry.upgrades));
  }

  private Codec nodes(Class<?> slot, List<Class<?>> bounds) {
    List<Class<?>> declared = Stream.<Class<?>>concat(Stream.of(slot), bounds.stream()).toList();
    return once(
        declared,
        () ->
            new VariantCodec(
                declared,
                registry.nodes.values().stream()
                    .filter(
                        node ->
                            declared.stream()
                                .allMatch(
                                    each ->
                                        node.coversSubclasses()
                                            ? node.mayBe(each)
                                            : each.isAssignableFrom(node.type())))
                    .map(node -> variant(node, nodeNames))
                    .toList(),
                Map.of(),
                this));
  }

  private Variant variant(NodeType node, Map<String, Long> counts) {
    Class<?> type = node.type();
    String name = TypeNames.firstUnique(names.current(type), counts);
    if (type.isEnum()) {
      return new Variant(type, name, /* isShareable= */ false, constants(type), this);
    }
    RecordCodec components = node.isOpaque() ? null : record(node, Declared.of(type));
    return components == null || registry.conversions.containsKey(type)
        ? new Variant(type, name, /* isShareable= */ true, opaque(type), components, this)
        : new Variant(type, name, /* isShareable= */ true, components, this);
  }

  private Codec opaque(Class<?> type) {
    UnaryOperator<Object> refuse =
        value -> {
          throw new Refusal(
              type.getName()
                  + " has no way to be rebuilt. Give it a @Rebuild method, or use TreeModule.withConversion.");
        };
    Registry.Conversion<?, ?> conversion = registry.conversions.get(type);
    return conversion == null
        ? new ConvertingCodec(root(String.class), refuse, refuse)
        : converting(conversion);
  }

  private <T, S> Codec converting(Registry.Conversion<T, S> how) {
    registry.upgrades.requireNoneForComponentsOf(how.type());
    return new ConvertingCodec(
        root(how.saved()),
        value -> how.toSaved().apply(how.type().cast(value)),
        read -> how.fromSaved().apply(how.saved().cast(read)));
  }

  private Codec constants(Class<?> type) {
    Map<Object, Object> byName = new HashMap<>(registry.upgrades.formerConstants(type));
    for (Object constant : type.getEnumConstants()) {
      byName.put(((Enum<?>) constant).name(), constant);
    }
    return new ConvertingCodec(
        root(String.class),
        constant -> ((Enum<?>) constant).name(),
        name -> {
          Object constant = byName.get(name);
          if (constant == null) {
            throw new Refusal(
                type.getSimpleName() + " has no constant " + Refusal.quote((String) name));
          }
          return constant;
        });
  }

  /** Returns the codec of a sealed or open type; {@code helpers} are its cases that hold nodes. */
  private Codec variants(Declared type, List<Shape> helpers) {
    Class<?> declared = type.raw();
    Map<Class<?>, Shape> shapes = new LinkedHashMap<>();
    Deque<Shape> pending = new ArrayDeque<>(helpers);
    while (!pending.isEmpty()) {
      Shape shape = pending.remove();
      if (shape instanceof ChoiceShape) {
        pending.addAll(shape.declaredParts());
      } else if (!(shape instanceof SlotShape)) {
        shapes.put(shape.type(), shape);
      }
    }
    Stream.of(
            registry.nodes.keySet().stream(),
            declared.isSealed() ? DataShapes.permitted(declared) : Stream.<Class<?>>empty(),
            registry.dataTypes.stream()
                .flatMap(each -> each.isSealed() ? DataShapes.permitted(each) : Stream.of(each)),
            DataShapes.BUILT_IN.stream())
        .<Class<?>>flatMap(each -> each)
        .filter(declared::isAssignableFrom)
        .forEach(each -> shapes.putIfAbsent(each, DataShape.ANY));

    Map<String, Long> counts = names.count(shapes.keySet());
    List<Variant> variants = new ArrayList<>();
    Map<Class<?>, Codec> plain = new HashMap<>();
    shapes.forEach(
        (each, shape) -> {
          NodeType node = registry.nodes.get(each);
          if (node != null) {
            variants.add(variant(node, counts));
            return;
          }
          Declared narrowed = type.narrow(each);
          Codec codec =
              shape instanceof DataShape && each == declared
                  ? new MapperCodec(narrowed, registry.upgrades)
                  : of(shape, narrowed);
          String name =
              DataShapes.BUILT_IN.contains(each)
                  ? each.getSimpleName()
                  : TypeNames.firstUnique(names.current(each), counts);
          variants.add(new Variant(each, name, /* isShareable= */ false, codec, this));
          if (PLAIN.contains(each)) {
            plain.put(each, codec);
          }
        });
    return new VariantCodec(List.of(declared), variants, plain, this);
  }
}
