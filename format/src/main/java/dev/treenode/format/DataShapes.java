package dev.treenode.format;

import dev.treenode.spi.Edges;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Works out how data is opened. The generated description only says that a component is data, and
 * of which erased class, so this reads the declaration and asks the mapper.
 */
final class DataShapes {
  /** The classes that an {@code Object} may hold without being registered. */
  static final List<Class<?>> BUILT_IN =
      List.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          BigInteger.class,
          BigDecimal.class,
          byte[].class,
          UUID.class,
          Instant.class,
          Duration.class,
          LocalDate.class,
          LocalTime.class,
          LocalDateTime.class,
          List.class,
          Set.class,
          Map.class,
          Optional.class);

  private DataShapes() {}

  /** Returns a component's declared type, with the type arguments of its owner filled in. */
  static Declared componentType(Declared owner, Product product, int component) {
    String name = product.name(component);
    Shape shape = product.partShape(component);
    Optional<Declared> found =
        (owner.raw() == product.type() ? owner : Declared.of(product.type()))
            .withSupertypes()
            .flatMap(holder -> membersNamed(name, holder.raw()).map(holder::resolve))
            .filter(each -> shape.type().isAssignableFrom(each.raw()))
            .findFirst();
    boolean isObfuscated = !product.simpleName().equals(product.type().getSimpleName());
    if (found.isEmpty() && isObfuscated && hasGenericData(shape)) {
      throw new Refusal(
          "the type arguments of %s.%s are unknown, as the class is obfuscated. Keep the names of its members."
              .formatted(product.simpleName(), name));
    }
    return found.orElse(Declared.of(shape.type()));
  }

  private static Stream<Type> membersNamed(String name, Class<?> holder) {
    String capitalized = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    List<String> accessors = List.of(name, "get" + capitalized, "is" + capitalized);
    return Stream.concat(
        Stream.of(holder.getDeclaredMethods())
            .filter(each -> each.getParameterCount() == 0 && !each.isBridge())
            .filter(each -> accessors.contains(each.getName()))
            .sorted(Comparator.comparing(each -> accessors.indexOf(each.getName())))
            .map(Method::getGenericReturnType),
        Stream.of(holder.getDeclaredFields())
            .filter(each -> each.getName().equals(name))
            .map(Field::getGenericType));
  }

  private static boolean hasGenericData(Shape shape) {
    return shape.holds(Edges.ALL)
        ? shape.declaredParts().stream().anyMatch(DataShapes::hasGenericData)
        : shape.type().getTypeParameters().length > 0;
  }

  /** Returns whether a type leaves the class open, and the mapper has no way to name it. */
  static boolean needsTypeNames(Declared type, Mapper mapper) throws IOException {
    Class<?> declared = type.raw();
    boolean isWide =
        BUILT_IN.stream().anyMatch(each -> each != declared && declared.isAssignableFrom(each));
    boolean isAbstract =
        isAbstract(declared)
            && !Collection.class.isAssignableFrom(declared)
            && !Map.class.isAssignableFrom(declared);
    return (isWide || isAbstract)
        && !mapper.addsTypeId(type)
        && (isWide || mapper.findsAbstract(type));
  }

  /** Describes a record that the mapper has no instructions for. */
  static Optional<Product> plainRecord(Declared type, Mapper mapper, Registry.Access access)
      throws IOException {
    return !type.raw().isRecord() || mapper.addsTypeId(type)
        ? Optional.empty()
        : DataRecord.of(type.raw(), access).filter(record -> mapper.hasNoRulesFor(type));
  }

  private static boolean isAbstract(Class<?> type) {
    return Modifier.isAbstract(type.getModifiers())
        && !type.isEnum()
        && !type.isArray()
        && !type.isPrimitive();
  }

  /** Returns a class, or else the classes that it permits, and so on down. */
  static Stream<Class<?>> permitted(Class<?> type) {
    Stream<Class<?>> below =
        type.isSealed() && !type.isEnum()
            ? Stream.of(type.getPermittedSubclasses()).flatMap(DataShapes::permitted)
            : Stream.empty();
    return isAbstract(type) ? below : Stream.concat(Stream.of(type), below);
  }
}
