package dev.treenode.samples.adoption;

import com.google.common.reflect.ClassPath;
import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import io.substrait.relation.Extension;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes random Substrait values through their own builders, which it finds by reflection. */
final class RandomValues {
  private final Random random;
  private final List<Class<?>> implementations;

  RandomValues(Random random) throws IOException {
    this.random = random;
    implementations =
        ClassPath.from(getClass().getClassLoader()).getAllClasses().stream()
            .filter(each -> each.getName().matches("io\\.substrait\\..*\\.Immutable\\w+(\\$\\w+)?"))
            .<Class<?>>map(ClassPath.ClassInfo::load)
            .filter(
                each ->
                    Stream.of(each.getMethods())
                        .anyMatch(method -> method.getName().equals("copyOf")))
            .sorted(Comparator.comparing(Class::getName))
            .toList();
  }

  /** Returns a value, or nothing if the library's own checks refused every attempt. */
  Optional<Object> next(Class<?> type, int depth) {
    List<Class<?>> fitting = implementations.stream().filter(type::isAssignableFrom).toList();
    for (int attempt = 0; attempt < 4 && !fitting.isEmpty() && depth > -3; attempt++) {
      try {
        return Optional.of(build(fitting.get(random.nextInt(fitting.size())), depth));
      } catch (ReflectiveOperationException | NoSuchElementException refused) {
        // Another class may do.
      }
    }
    return Optional.empty();
  }

  private Object build(Class<?> type, int depth) throws ReflectiveOperationException {
    Object builder = type.getMethod("builder").invoke(null);
    List<Method> setters =
        Stream.of(builder.getClass().getDeclaredMethods())
            .filter(
                each ->
                    each.getParameterCount() == 1
                        && each.getReturnType() == builder.getClass()
                        && !each.getName().matches("from|(add|put)[A-Z].*"))
            .sorted(Comparator.comparing(Method::toString))
            .toList();
    for (Method setter : setters) {
      Type parameter = setter.getGenericParameterTypes()[0];
      boolean hasOptionalForm =
          setters.stream()
              .anyMatch(
                  each ->
                      each.getName().equals(setter.getName())
                          && each.getParameterTypes()[0].getSimpleName().startsWith("Optional"));
      if (!hasOptionalForm || setter.getParameterTypes()[0] == Optional.class) {
        setter.invoke(builder, value(parameter, depth - 1).orElseThrow());
      }
    }
    return builder.getClass().getMethod("build").invoke(builder);
  }

  private Optional<Object> value(Type type, int depth) {
    if (type instanceof WildcardType wildcard) {
      return value(wildcard.getUpperBounds()[0], depth);
    } else if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      List<Object> some = new ArrayList<>();
      for (int i = depth > 0 ? random.nextInt(3) : 0; i > 0; i--) {
        value(arguments[0], depth).ifPresent(some::add);
      }
      if (generic.getRawType() == Map.class) {
        Map<Object, Object> map = new LinkedHashMap<>();
        some.forEach(key -> value(arguments[1], depth).ifPresent(each -> map.put(key, each)));
        return Optional.of(map);
      }
      return Optional.of(generic.getRawType() == Optional.class ? some.stream().findFirst() : some);
    }
    if (!(type instanceof Class<?> plain)) {
      return Optional.empty();
    }
    if (plain.isEnum()) {
      return Optional.of(plain.getEnumConstants()[random.nextInt(plain.getEnumConstants().length)]);
    }
    int n = random.nextInt(1000);
    Object scalar =
        switch (plain.getSimpleName()) {
          case "boolean", "Boolean" -> n % 2 == 0;
          case "int", "Integer" -> n;
          case "long", "Long" -> (long) n;
          case "float" -> (float) n;
          case "double" -> (double) n;
          case "String", "Object" -> "s" + n;
          case "UUID" -> new UUID(n, n);
          case "ByteString" -> ByteString.copyFromUtf8("b" + n);
          case "Any" -> Any.newBuilder().setTypeUrl("u" + n).build();
          default -> plain.getEnclosingClass() == Extension.class ? detail(plain) : null;
        };
    return scalar == null ? next(plain, depth) : Optional.of(scalar);
  }

  /** An extension's detail is the user's to implement, so no class in the jar does. */
  private static Object detail(Class<?> type) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (self, method, arguments) ->
            switch (method.getName()) {
              case "equals" -> self == arguments[0];
              case "hashCode" -> 1;
              default -> "detail";
            });
  }
}
