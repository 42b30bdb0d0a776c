package dev.treenode.jackson;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializer;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.ser.BeanSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.treenode.spi.Product;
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
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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

  private final ObjectMapper mapper;

  DataShapes(ObjectMapper mapper) {
    this.mapper = mapper;
  }

  JavaType typeOf(Class<?> type) {
    return mapper.constructType(type);
  }

  /** Returns a component's declared type, with the type arguments of its owner filled in. */
  JavaType componentType(JavaType owner, Product product, int component) {
    String name = product.name(component);
    String capitalized = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    List<String> accessors = List.of(name, "get" + capitalized, "is" + capitalized);
    Class<?> erased = product.partShape(component).type();
    for (Class<?> holder : ClassUtil.findRawSuperTypes(product.type(), Object.class, true)) {
      Stream<Type> methods =
          Stream.of(holder.getDeclaredMethods())
              .filter(each -> each.getParameterCount() == 0 && !each.isBridge())
              .filter(each -> accessors.contains(each.getName()))
              .sorted(Comparator.comparing(each -> accessors.indexOf(each.getName())))
              .map(Method::getGenericReturnType);
      Stream<Type> fields =
          Stream.of(holder.getDeclaredFields())
              .filter(each -> each.getName().equals(name))
              .map(Field::getGenericType);
      JavaType seenAs = Objects.requireNonNullElse(owner.findSuperType(holder), owner);
      Optional<JavaType> found =
          Stream.concat(methods, fields)
              .map(each -> mapper.getTypeFactory().resolveMemberType(each, seenAs.getBindings()))
              .filter(each -> erased.isAssignableFrom(each.getRawClass()))
              .findFirst();
      if (found.isPresent()) {
        return found.get();
      }
    }
    return typeOf(erased);
  }

  /** Returns the declared type of a container's elements, or of a map's keys or values. */
  JavaType argument(JavaType container, Class<?> kind, int index) {
    if (container.isArrayType()) {
      return container.getContentType();
    }
    JavaType[] arguments = container.findTypeParameters(kind);
    return index < arguments.length ? arguments[index] : TypeFactory.unknownType();
  }

  /** Returns a subclass of a declared type, with the type arguments that follow from it. */
  JavaType narrow(JavaType type, Class<?> subclass) {
    return subclass.getTypeParameters().length == 0 || !type.hasGenericTypes()
        ? typeOf(subclass)
        : mapper.getTypeFactory().constructSpecializedType(type, subclass, true);
  }

  /** Returns whether a type leaves the class open, and the mapper has no way to name it. */
  boolean needsTypeNames(JavaType type) throws JsonMappingException {
    Class<?> declared = type.getRawClass();
    boolean isWide =
        BUILT_IN.stream().anyMatch(each -> each != declared && declared.isAssignableFrom(each));
    if (!isWide && (!type.isAbstract() || type.isContainerType() || type.isPrimitive())) {
      return false;
    }
    return !isNamedByMapper(type) && (isWide || deserializer(type) instanceof AbstractDeserializer);
  }

  /** Describes a record that the mapper has no instructions for. */
  Optional<Product> plainRecord(JavaType type) throws JsonMappingException {
    Class<?> declared = type.getRawClass();
    return !declared.isRecord()
            || mapper.findMixInClassFor(declared) != null
            || mapper.getPropertyNamingStrategy() != null
            || isNamedByMapper(type)
        ? Optional.empty()
        : DataRecord.of(declared).filter(record -> isBean(type));
  }

  private boolean isBean(JavaType type) {
    try {
      return mapper.getSerializerProviderInstance().findValueSerializer(type)
              instanceof BeanSerializer
          && deserializer(type) instanceof BeanDeserializer;
    } catch (JsonMappingException e) {
      // The mapper has no way of its own, as when a map in the record has records for keys.
      return true;
    }
  }

  private boolean isNamedByMapper(JavaType type) throws JsonMappingException {
    return mapper.getSerializerProviderInstance().findTypeSerializer(type) != null;
  }

  private Object deserializer(JavaType type) throws JsonMappingException {
    return ((DefaultDeserializationContext) mapper.getDeserializationContext())
        .createDummyInstance(mapper.getDeserializationConfig())
        .findNonContextualValueDeserializer(type);
  }

  /** Returns a class, or else the classes that it permits, and so on down. */
  static Stream<Class<?>> permitted(Class<?> type) {
    boolean isAbstract =
        Modifier.isAbstract(type.getModifiers()) && !type.isEnum() && !type.isArray();
    Stream<Class<?>> below =
        type.isSealed() && !type.isEnum()
            ? Stream.of(type.getPermittedSubclasses()).flatMap(DataShapes::permitted)
            : Stream.empty();
    return isAbstract ? below : Stream.concat(Stream.of(type), below);
  }
}
