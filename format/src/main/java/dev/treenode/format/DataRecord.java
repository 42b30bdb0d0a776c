package dev.treenode.format;

import dev.treenode.spi.DataShape;
import dev.treenode.spi.Product;
import dev.treenode.spi.Shape;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes a record of data, which has no generated code. The module opens such a record itself so
 * that it may hold an {@code Optional}, a sealed type or a node with no annotations.
 */
final class DataRecord extends Product {
  /** What Jackson's annotations, and the user's bundles of them, are annotated with. */
  private static final Set<String> JACKSONS_MARKS =
      Set.of("JacksonAnnotation", "JacksonAnnotationsInside");

  private final Constructor<?> constructor;
  private final List<Method> accessors;

  private DataRecord(
      Class<?> type,
      String names,
      Shape[] shapes,
      Constructor<?> constructor,
      List<Method> accessors) {
    super(type, type.getSimpleName(), names, shapes);
    this.constructor = constructor;
    this.accessors = accessors;
  }

  /** Describes a record, unless it has Jackson's annotations or its module hides it. */
  static Optional<Product> of(Class<?> type, Registry.Access access) {
    List<RecordComponent> components = List.of(type.getRecordComponents());
    List<Method> accessors = components.stream().map(RecordComponent::getAccessor).toList();
    Constructor<?> constructor;
    try {
      constructor =
          type.getDeclaredConstructor(
              components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(type + " has no canonical constructor", e);
    }
    if (isAnnotated(type)
        || !access.open(constructor)
        || !accessors.stream().allMatch(access::open)) {
      return Optional.empty();
    }
    String names =
        components.stream().map(RecordComponent::getName).collect(Collectors.joining(" "));
    Shape[] shapes =
        components.stream().map(each -> new DataShape(each.getType())).toArray(Shape[]::new);
    return Optional.of(new DataRecord(type, names, shapes, constructor, accessors));
  }

  private static boolean isAnnotated(Class<?> type) {
    return Declared.of(type)
        .withSupertypes()
        .<Class<?>>map(Declared::raw)
        .<AnnotatedElement[]>flatMap(
            each ->
                Stream.of(
                    new AnnotatedElement[] {each},
                    each.getDeclaredFields(),
                    each.getDeclaredMethods(),
                    each.getDeclaredConstructors()))
        .flatMap(Stream::of)
        .flatMap(element -> Stream.of(element.getAnnotations()))
        .flatMap(annotation -> Stream.of(annotation.annotationType().getAnnotations()))
        .map(mark -> mark.annotationType().getSimpleName())
        .anyMatch(JACKSONS_MARKS::contains);
  }

  @Override
  public @Nullable Object get(Object record, int component) {
    try {
      return accessors.get(component).invoke(record);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  @Override
  public Object construct(@Nullable Object[] components) {
    try {
      return constructor.newInstance(components);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
  }

  private static RuntimeException failure(ReflectiveOperationException e) {
    return e.getCause() instanceof RuntimeException own
        ? own
        : new IllegalStateException(Objects.requireNonNullElse(e.getCause(), e));
  }
}
