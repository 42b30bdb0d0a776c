package dev.treenode.format;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads data through the user's mapper. A mapper can silently lose things, such as a
 * subclass or a private field, so a value is first read back from a scratch buffer and compared.
 */
final class MapperCodec extends Codec {
  private static final String ADVICE =
      "Save it with TreeModule.withConversion, or give it a serializer and a deserializer that agree.";

  private static final Set<Class<?>> INTEGERS =
      Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class);

  private final Declared type;
  private final Class<?> boxed;
  private final boolean isScalar;
  private final boolean isNumberOrBoolean;
  private final Map<String, Object> formerConstants;

  // These are found on first use. They are immutable, so a race does no harm.
  private Output.@Nullable DataWriter writer;
  private Input.@Nullable DataReader reader;

  MapperCodec(Declared type, Upgrades upgrades) {
    this.type = type;
    upgrades.requireNoneForComponentsOf(type.raw());
    formerConstants = upgrades.formerConstants(type.raw());
    boxed = boxed(type.raw());
    isScalar = boxed == String.class || MethodType.methodType(boxed).hasWrappers();
    isNumberOrBoolean = Number.class.isAssignableFrom(boxed) || boxed == Boolean.class;
  }

  static Class<?> boxed(Class<?> type) {
    return MethodType.methodType(type).wrap().returnType();
  }

  @Override
  boolean holdsNodes() {
    return false;
  }

  private Output.DataWriter writer(Output output) throws IOException {
    Output.DataWriter known = writer;
    if (known == null) {
      known = output.writerOf(type);
      writer = known;
    }
    return known;
  }

  private Input.DataReader reader(Input input) throws IOException {
    Input.DataReader known = reader;
    if (known == null) {
      known = input.readerOf(type);
      reader = known;
    }
    return known;
  }

  /** Returns whether this string, boolean or integer type can be told by its token alone. */
  boolean isToldByToken(TreeWriter out) throws IOException {
    Output.DataWriter how = writer(out.output);
    Token token =
        boxed == String.class ? Token.STRING : boxed == Boolean.class ? Token.TRUE : Token.INTEGER;
    Object sample = token == Token.STRING ? "7" : token == Token.TRUE ? (Object) true : (Object) 7;
    return how.isStandard()
        && out.trials.keepsToken(token, out.output, scratch -> how.write(sample, scratch));
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    Output.DataWriter how = writer(out.output);
    if (!isScalar || !how.isStandard() || isNotFinite(value)) {
      writeAfterTrial(value, how, out);
    } else if (value instanceof String text) {
      out.writeText(text);
    } else {
      how.write(value, out.output);
    }
  }

  /** A mapper can be told to write these as bare words, which it does not then read. */
  private static boolean isNotFinite(Object value) {
    return (value instanceof Double || value instanceof Float)
        && !Double.isFinite(((Number) value).doubleValue());
  }

  private void writeAfterTrial(Object value, Output.DataWriter how, TreeWriter out)
      throws IOException {
    boolean isConstant = value instanceof Enum<?>;
    try {
      // The data of a tree that is itself in data is tried when that tree is really written.
      if (!(isConstant && out.trials.constants.get(value) == this) && !out.output.isScratch()) {
        requireWhole(value, readBack(value, how, out), out);
        if (isConstant) {
          out.trials.constants.put(value, this);
        }
      }
      how.write(value, out.output);
    } catch (StackOverflowError e) {
      throw new Refusal("this " + boxed.getName() + " is too deep for the mapper, which recurses");
    }
  }

  private @Nullable Object readBack(Object value, Output.DataWriter how, TreeWriter out)
      throws IOException {
    byte[] saved = Trials.save(out.output, scratch -> how.write(value, scratch));
    try (Input input = out.output.readBack(saved)) {
      input.next();
      return input.is(Token.NULL) ? null : reader(input).read(input);
    } catch (IOException | RuntimeException e) {
      throw new Refusal(
          "the mapper could not read this %s back (%s). %s"
              .formatted(value.getClass().getName(), out.codecs.mapper.explain(e), ADVICE),
          e);
    }
  }

  private static void requireWhole(Object value, @Nullable Object back, TreeWriter out)
      throws IOException {
    if (!new Likeness(out).same(value, back)) {
      throw new Refusal(
          "the mapper would read this %s back %s"
              .formatted(
                  value.getClass().getName(),
                  Orders.of(value) != null && Orders.of(back) == null
                      ? "without its comparator. Declare it as a SortedSet or a SortedMap, or save it with TreeModule.withConversion."
                      : "as a different value. " + ADVICE));
    }
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    Input.DataReader how = reader(in.input);
    return boxed == String.class && how.isStandard() && in.is(Token.STRING)
        ? in.input.text()
        : readByMapper(how, in);
  }

  @Override
  @Nullable Object readNull() {
    if (type.raw().isPrimitive()) {
      throw new Refusal("expected " + type.raw() + ", but found null");
    }
    return null;
  }

  private @Nullable Object readByMapper(Input.DataReader how, TreeReader in) throws IOException {
    Token token = in.input.token();
    if (token == Token.NONE
        || (isNumberOrBoolean && how.isStandard() && wouldBeMisread(token, in.input))) {
      throw in.unexpected(type.raw().getSimpleName());
    }
    Object renamed =
        token != Token.STRING || formerConstants.isEmpty()
            ? null
            : formerConstants.get(in.input.text());
    return renamed != null ? renamed : in.readData(how);
  }

  /** By default a mapper reads 1.5 as 1, the byte 200 as -56, and an empty string as 0 or false. */
  private boolean wouldBeMisread(Token token, Input input) throws IOException {
    if (token == Token.STRING) {
      return input.text().isBlank() || input.text().strip().equals("null");
    }
    return token == Token.DECIMAL
        ? INTEGERS.contains(boxed)
        : token == Token.INTEGER && boxed == Byte.class && input.intValue() > Byte.MAX_VALUE;
  }
}
