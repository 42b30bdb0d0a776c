package dev.treenode.format;

import dev.treenode.spi.SelfDescribing;
import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a value whose declared type does not tell its class: a node, a sealed type or an
 * {@code Object}. A type name in the input is only ever looked up among the known {@link Variant}s.
 */
final class VariantCodec extends Codec {
  private static final int MOST_NAMES_LISTED = 10;

  /** A sparse table spares the mispredicted branch that each collision costs. */
  private static final int SPARE_SLOTS = 8;

  /** The declared class, and then any further bounds. */
  private final List<Class<?>> declared;

  private final List<Variant> variants;
  private final Codecs codecs;

  /** The codecs of the values that need no name, since their first token tells their class. */
  private final Map<Class<?>, Codec> plain;

  private final NameTable<Variant> byName;
  private final IdentityHashMap<Class<?>, Variant> byClass;
  private final Map<Class<?>, Variant> bySubclass = new ConcurrentHashMap<>();

  VariantCodec(
      List<Class<?>> declared, List<Variant> variants, Map<Class<?>, Codec> plain, Codecs codecs) {
    this.declared = declared;
    this.variants = variants;
    this.plain = plain;
    this.codecs = codecs;
    byClass = new IdentityHashMap<>(SPARE_SLOTS * variants.size());
    Map<String, Variant> names = new HashMap<>();
    Map<String, Long> counts =
        codecs.names.count(variants.stream().<Class<?>>map(each -> each.type).toList());
    for (Variant variant : variants) {
      byClass.put(variant.type, variant);
      for (String name : codecs.names.all(variant.type)) {
        if (counts.getOrDefault(name, 0L) == 1) {
          names.put(name, variant);
        }
      }
    }
    // A name that is written is always read, which lets the JDK's classes keep their short ones.
    variants.forEach(variant -> names.put(variant.name.text(), variant));
    byName = new NameTable<>(names);
  }

  private @Nullable Variant variantOf(Object value) {
    Variant known = byClass.get(value.getClass());
    return known == null
        ? bySubclass.computeIfAbsent(value.getClass(), type -> findForSubclass(value))
        : known;
  }

  private @Nullable Variant findForSubclass(Object value) {
    for (Variant variant : variants) {
      // A subclass of a concrete node may hold more than the node's components.
      boolean fits =
          variant.isShareable
              ? codecs.isNodeOf(variant.type, value)
              : variant.type.isInstance(value);
      if (fits) {
        return variant;
      }
    }
    return null;
  }

  @Override
  void scan(Object value, NodeTable table, int depth) {
    Variant variant = variantOf(value);
    if (variant != null && (!variant.isShareable || table.meet(value, variant, depth))) {
      variant.scanInside(value, table, depth);
    }
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    Variant variant = out.table.nextVariant(value);
    if (variant != null) {
      out.budget.nodes++;
      variant.write(value, variant.name, out, depth);
      return;
    }
    variant = variantOf(value);
    if (variant == null) {
      throw unregistered(value);
    } else if (variant.isShareable) {
      if (!out.writeReference(value)) {
        variant.write(value, variant.name, out, depth);
      }
      return;
    }
    Codec bare = plain.get(variant.type);
    if (bare == null || (bare instanceof MapperCodec data && !data.isToldByToken(out))) {
      variant.write(value, variant.name, out, depth);
    } else {
      // A plain list takes as much of the stack as one with a type, so it counts as many levels.
      bare.write(value, out, depth + 1);
    }
  }

  private Refusal unregistered(Object value) {
    Class<?> type = value instanceof Enum<?> each ? each.getDeclaringClass() : value.getClass();
    if (!fits(value)) {
      return misplaced(type);
    }
    boolean isNode = value instanceof SelfDescribing || codecs.registry.isNode(type);
    return new Refusal(
        "%s is not registered, so it could not be read back. Add it with TreeModule.%s."
            .formatted(type.getName(), isNode ? "withNodes" : "withDataTypes"));
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    Variant variant = typeInFirstProperty(in);
    boolean typeFollows = variant == null;
    variant = typeFollows ? typeInLaterProperty(in) : variant;
    if (variant == null) {
      return readWithoutType(in, depth);
    }
    in.budget.nodes += variant.isShareable ? 1 : 0;
    RecordCodec properties = variant.properties;
    if (variant.unconverted != null) {
      if (!typeFollows) {
        in.next();
        typeFollows = true;
      }
      properties = Format.VALUE.equals(in.firstName()) ? properties : variant.unconverted;
    }
    return checked(variant, properties.readProperties(in, depth, typeFollows));
  }

  /** Steps into an object, and past its first property if that is the type. */
  private @Nullable Variant typeInFirstProperty(TreeReader in) throws IOException {
    boolean isTypeFirst =
        in.is(Token.START_OBJECT)
            ? in.input.nextIs(codecs.typeProperty)
            : in.is(Token.NAME) && Format.TYPE.equals(in.input.text());
    if (!isTypeFirst) {
      return null;
    } else if (!in.nextIs(Token.STRING)) {
      throw Refusal.in(Format.TYPE, in.unexpected("a string"));
    }
    Variant variant = in.input.lookUp(byName);
    if (variant == null) {
      throw unknown(in.input.text());
    }
    return variant;
  }

  private @Nullable Variant typeInLaterProperty(TreeReader in) {
    String name = in.replay != null && in.is(Token.NAME) ? in.replay.type() : null;
    Variant variant = name == null ? null : byName.find(name.toCharArray(), 0, name.length());
    if (name != null && variant == null) {
      throw unknown(name);
    }
    return variant;
  }

  /** Reads a plain value, a reference, or an object whose type has yet to be looked for. */
  private @Nullable Object readWithoutType(TreeReader in, int depth) throws IOException {
    if (!in.is(Token.NAME) && !in.is(Token.END_OBJECT)) {
      return readPlain(in, depth);
    }
    String first = in.firstName();
    if (Format.REF.equals(first)) {
      Object node = in.readReference();
      if (variantOf(node) == null || !fits(node)) {
        throw misplaced(node.getClass());
      }
      return node;
    } else if (first == null || in.replay != null) {
      throw new Refusal("the object has no \"@type\" that names " + choices());
    }
    return in.replay(new Replay(in.input), this, depth);
  }

  private @Nullable Object readPlain(TreeReader in, int depth) throws IOException {
    Token token = in.input.token();
    if ((token == Token.INTEGER || token == Token.DECIMAL) && plain.containsKey(Integer.class)) {
      // A person may write any number here, though only an Integer is saved without its type.
      return in.input.number();
    }
    Class<?> type =
        switch (token) {
          case STRING -> String.class;
          case TRUE, FALSE -> Boolean.class;
          case START_ARRAY -> List.class;
          default -> Void.class;
        };
    Codec codec = plain.get(type);
    if (codec == null) {
      throw in.unexpected("an object with a \"@type\"");
    }
    return in.read(codec, depth + 1);
  }

  /** A factory may have returned a wider type. */
  private Object checked(Variant variant, Object value) {
    if (value.getClass() != variant.type && !fits(value)) {
      throw misplaced(value.getClass());
    }
    return value;
  }

  private boolean fits(Object value) {
    return declared.stream().allMatch(type -> type.isInstance(value));
  }

  private String expected() {
    return declared.stream().map(codecs.names::nested).collect(Collectors.joining(" & "));
  }

  private Refusal unknown(String name) {
    Predicate<Class<?>> hasName = type -> codecs.names.all(type).contains(name);
    List<String> meanings =
        variants.stream()
            .filter(each -> hasName.test(each.type))
            .map(each -> each.name.text())
            .toList();
    if (!meanings.isEmpty()) {
      return new Refusal(
          "the type " + Refusal.quote(name) + " could be " + String.join(" or ", meanings));
    }
    return codecs.registry.nodes.keySet().stream()
        .filter(hasName)
        .findFirst()
        .map(this::misplaced)
        .orElse(new Refusal("unknown type " + Refusal.quote(name) + "; expected " + choices()));
  }

  private Refusal misplaced(Class<?> type) {
    return new Refusal("expected " + expected() + ", but found " + codecs.names.nested(type));
  }

  private String choices() {
    return variants.isEmpty() || variants.size() > MOST_NAMES_LISTED
        ? "a registered kind of " + expected()
        : variants.stream()
            .map(each -> each.name.text())
            .sorted()
            .collect(Collectors.joining(", ", "one of ", ""));
  }
}
