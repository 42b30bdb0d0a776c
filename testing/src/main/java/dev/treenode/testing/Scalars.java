package dev.treenode.testing;

import dev.treenode.Meta;
import dev.treenode.Origin;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Random, simplest and simpler values of the common types of data. */
final class Scalars {
  /** The values of one type. */
  record Values(@Nullable Object simplest, Function<Random, ?> random) {
    static Values among(List<?> values) {
      return new Values(values.get(0), random -> pick(random, values));
    }

    /** Nothing is known about a user's values, so any one has to do as the simplest. */
    static Values from(Function<Random, ?> generator) {
      return new Values(null, generator);
    }

    @Nullable Object next(Random source, boolean isSimplest) {
      return isSimplest && simplest != null ? simplest : random.apply(source);
    }
  }

  /** Not the empty string, which is no name, and cannot be seen in a drawing. */
  private static final String SIMPLEST_TEXT = "a";

  private static final List<String> NAMES = List.of(SIMPLEST_TEXT, "b", "c");
  private static final List<String> ODD_TEXTS =
      List.of("", " ", "A", "a b", "0", "'", "\"", "\\", "\n", "%s", "é", "\uD83C\uDF33");
  private static final List<Double> ODD_REALS =
      List.of(
          -0.0,
          0.1,
          Double.NaN,
          Double.MIN_VALUE,
          Double.MAX_VALUE,
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY);

  private static final Map<Class<?>, Values> BY_TYPE = new HashMap<>();

  static {
    add(new Values(false, Random::nextBoolean), boolean.class, Boolean.class);
    add(new Values('a', r -> (text(r) + "a").charAt(0)), char.class, Character.class);
    add(new Values(SIMPLEST_TEXT, Scalars::text), String.class, CharSequence.class);
    add(whole(Byte.SIZE, n -> (byte) n), byte.class, Byte.class);
    add(whole(Short.SIZE, n -> (short) n), short.class, Short.class);
    add(whole(Integer.SIZE, n -> (int) n), int.class, Integer.class, Number.class);
    add(whole(Long.SIZE, n -> n), long.class, Long.class);
    add(whole(Long.SIZE, BigInteger::valueOf), BigInteger.class);
    add(new Values(0f, r -> (float) real(r)), float.class, Float.class);
    add(new Values(0d, Scalars::real), double.class, Double.class);
    add(
        new Values(BigDecimal.ZERO, r -> BigDecimal.valueOf(whole(r, Long.SIZE), r.nextInt(3))),
        BigDecimal.class);
    add(new Values(0, r -> r.nextBoolean() ? text(r) : (int) whole(r, Integer.SIZE)), Object.class);
    add(
        whole(Integer.SIZE, n -> n == 0 ? OptionalInt.empty() : OptionalInt.of((int) n / 2)),
        OptionalInt.class);
    add(
        whole(Long.SIZE, n -> n == 0 ? OptionalLong.empty() : OptionalLong.of(n / 2)),
        OptionalLong.class);
    add(
        whole(Short.SIZE, n -> n == 0 ? OptionalDouble.empty() : OptionalDouble.of(n / 2.0)),
        OptionalDouble.class);
    add(whole(Long.SIZE, n -> new UUID(0, n)), UUID.class);
    add(whole(Integer.SIZE, Instant::ofEpochSecond), Instant.class);
    add(whole(Integer.SIZE, Duration::ofSeconds), Duration.class);
    add(whole(Short.SIZE, LocalDate::ofEpochDay), LocalDate.class);
    add(whole(Integer.SIZE, LocalTime.MIDNIGHT::plusSeconds), LocalTime.class);
    add(whole(Integer.SIZE, LocalDate.EPOCH.atStartOfDay()::plusSeconds), LocalDateTime.class);
    add(Values.among(List.of(Meta.NONE)), Meta.class);
    add(Values.among(List.of(Origin.NONE)), Origin.class);
  }

  private Scalars() {}

  private static void add(Values values, Class<?>... types) {
    Stream.of(types).forEach(type -> BY_TYPE.put(type, values));
  }

  static boolean isCommon(Class<?> type) {
    return type.isEnum() || type == Class.class || BY_TYPE.containsKey(type);
  }

  /** Returns the values of a type, or null if it is not a common one. */
  static @Nullable Values of(JavaType declared) {
    Class<?> type = declared.raw();
    if (type == Class.class) {
      JavaType bound = declared.argument(0);
      return Values.among(
          bound.isOpen()
              ? List.of(Object.class, String.class, Integer.class)
              : List.of(bound.raw()));
    }
    return type.isEnum() && type.getEnumConstants().length > 0
        ? Values.among(List.of(type.getEnumConstants()))
        : BY_TYPE.get(type);
  }

  private static <T> T pick(Random random, List<T> values) {
    return values.get(random.nextInt(values.size()));
  }

  /** Most are one of a few names, since many faults show only where two names are the same. */
  private static String text(Random random) {
    return pick(random, random.nextInt(8) == 0 ? ODD_TEXTS : NAMES);
  }

  private static Values whole(int bits, LongFunction<Object> convert) {
    return new Values(convert.apply(0), random -> convert.apply(whole(random, bits)));
  }

  private static long whole(Random random, int bits) {
    return switch (random.nextInt(16)) {
      case 0 -> (random.nextBoolean() ? Long.MIN_VALUE : Long.MAX_VALUE) >> (Long.SIZE - bits);
      case 1 -> random.nextLong() >> (Long.SIZE - 1 - random.nextInt(bits));
      case 2, 3, 4 -> random.nextInt(201) - 100;
      default -> random.nextInt(6) - 2;
    };
  }

  private static double real(Random random) {
    return random.nextInt(8) == 0 ? pick(random, ODD_REALS) : whole(random, Integer.SIZE) / 2.0;
  }

  /** Returns how far a value is from the simplest of its type, for which this is 0. */
  @SuppressWarnings("EnumOrdinal") // Earlier constants count as simpler.
  static double complexity(Object value) {
    Values values = BY_TYPE.get(value.getClass());
    if (values != null && value.equals(values.simplest)) {
      return 0;
    } else if (value instanceof String text) {
      return Math.max(1, text.length());
    } else if (value instanceof Enum<?> constant) {
      return Math.log1p(constant.ordinal());
    } else if (value instanceof Number number) {
      double real = number.doubleValue();
      double size = Double.isFinite(real) ? Math.log1p(Math.abs(real)) : Double.MAX_EXPONENT;
      return 1 + size + (real < 0 ? 0.5 : 0) + (real == Math.rint(real) ? 0 : 2);
    }
    return 1;
  }

  /** Returns values of the same class that are nearer the simplest, with the boldest step first. */
  static Stream<?> simpler(Object value) {
    if (value instanceof Enum<?> constant) {
      return Stream.of(constant.getDeclaringClass().getEnumConstants())
          .takeWhile(each -> each != constant);
    }
    Values values = BY_TYPE.get(value.getClass());
    if (values == null || value.equals(values.simplest)) {
      return Stream.empty();
    }
    Stream<?> steps =
        value instanceof String text
            ? shorter(text)
            : value instanceof Number number ? nearerZero(number) : Stream.empty();
    return Stream.of(Stream.of(values.simplest), steps).flatMap(each -> each);
  }

  private static Stream<String> shorter(String text) {
    int[] points = text.codePoints().toArray();
    // Within another flatMap, one here would build all the texts of a run's length at once.
    record Cut(int from, int run) {}
    return Stream.iterate(
            new Cut(0, points.length),
            cut -> cut.run > 0,
            cut ->
                cut.from + cut.run < points.length
                    ? new Cut(cut.from + cut.run, cut.run)
                    : new Cut(0, cut.run / 2))
        .map(
            cut -> {
              int to = Math.min(points.length, cut.from + cut.run);
              return new String(points, 0, cut.from) + new String(points, to, points.length - to);
            });
  }

  /** Returns 1, the whole part, the opposite of a negative, and then ever smaller steps down. */
  private static Stream<Object> nearerZero(Number number) {
    // Beyond a double's range, a few digits can stand for a whole number too large to work out.
    double size = Math.abs(number.doubleValue());
    BigInteger whole =
        size >= 1 && Double.isFinite(size)
            ? new BigDecimal(number.toString()).setScale(0, RoundingMode.DOWN).toBigInteger()
            : BigInteger.ONE;
    Stream<BigInteger> steps =
        Stream.iterate(
                whole.divide(BigInteger.TWO),
                step -> step.signum() != 0,
                step -> step.divide(BigInteger.TWO))
            .map(whole::subtract);
    return Stream.of(Stream.of(BigInteger.ONE, whole, whole.abs()), steps)
        .flatMap(each -> each)
        .map(each -> like(number, each))
        .filter(each -> !each.equals(number) && complexity(each) <= complexity(number));
  }

  private static Object like(Number old, BigInteger value) {
    if (old instanceof Byte) {
      return value.byteValue();
    } else if (old instanceof Short) {
      return value.shortValue();
    } else if (old instanceof Integer) {
      return value.intValue();
    } else if (old instanceof Long) {
      return value.longValue();
    } else if (old instanceof Float) {
      return value.floatValue();
    } else if (old instanceof Double) {
      return value.doubleValue();
    }
    return old instanceof BigDecimal ? new BigDecimal(value) : value;
  }
}
