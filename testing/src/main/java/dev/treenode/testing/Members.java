package dev.treenode.testing;

import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads by reflection what the grammar leaves out: how a component is declared, and data. */
final class Members {
  /** A use of reflection. */
  interface Call {
    @Nullable Object run() throws ReflectiveOperationException;
  }

  private Members() {}

  /** Returns a class and all that it extends and implements. */
  static Stream<Class<?>> withSupertypes(Class<?> type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .flatMap(Members::withSupertypes));
  }

  /** Returns the accessors of a component, and then its fields. */
  static List<AccessibleObject> of(Class<?> owner, String name) {
    String capitalized = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    List<String> accessors = List.of(name, "get" + capitalized, "is" + capitalized);
    return Stream.<AccessibleObject>concat(
            withSupertypes(owner)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(each -> each.getParameterCount() == 0 && !each.isBridge())
                .filter(each -> accessors.contains(each.getName()))
                .sorted((a, b) -> accessors.indexOf(a.getName()) - accessors.indexOf(b.getName())),
            withSupertypes(owner)
                .flatMap(type -> Stream.of(type.getDeclaredFields()))
                .filter(each -> each.getName().equals(name)))
        .toList();
  }

  static Type typeOf(AccessibleObject member) {
    return member instanceof Method method
        ? method.getGenericReturnType()
        : ((Field) member).getGenericType();
  }

  /**
   * Returns whether a member or its type has an annotation with a simple name, from any library.
   */
  static boolean isMarked(AccessibleObject member, String name) {
    Annotation[] onType =
        member instanceof Method method
            ? method.getAnnotatedReturnType().getAnnotations()
            : ((Field) member).getAnnotatedType().getAnnotations();
    return Stream.concat(Stream.of(member.getAnnotations()), Stream.of(onType))
        .anyMatch(each -> each.annotationType().getSimpleName().equals(name));
  }

  /** Returns a record's canonical constructor, unless its module keeps it from being called. */
  static Optional<Constructor<?>> canonicalConstructor(Class<?> type) {
    if (!type.isRecord()) {
      return Optional.empty();
    }
    Class<?>[] parameters =
        Stream.of(type.getRecordComponents())
            .map(RecordComponent::getType)
            .toArray(Class<?>[]::new);
    Constructor<?> found =
        (Constructor<?>)
            Objects.requireNonNull(call(() -> type.getDeclaredConstructor(parameters)));
    return found.trySetAccessible() ? Optional.of(found) : Optional.empty();
  }

  /** Returns the step that lets reflection into a class's package. */
  static String howToOpen(Class<?> type) {
    return "add \"opens %s;\" to the declaration of %s"
        .formatted(type.getPackageName(), type.getModule());
  }

  /** Makes a call, and passes on what the user's code throws. */
  static @Nullable Object call(Call call) {
    try {
      return call.run();
    } catch (ReflectiveOperationException e) {
      throw e instanceof InvocationTargetException && e.getCause() instanceof RuntimeException own
          ? own
          : new IllegalStateException(e);
    }
  }
}
