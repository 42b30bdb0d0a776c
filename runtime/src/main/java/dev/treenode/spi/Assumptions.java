package dev.treenode.spi;

import dev.treenode.TreeException;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Refuses generated code that is out of date. As a family is loaded, it states what it assumes of
 * the types in other files, since a build may have compiled those again without it. This is the
 * runtime's only reflection. It calls none of the user's code, and passes whatever a class file
 * does not tell.
 */
public final class Assumptions {
  private Assumptions() {}

  /** Checks that a record has no further component, and that none have changed places. */
  public static void components(Class<?> record, String assumed) {
    List<String> actual = componentsOf(record).map(RecordComponent::getName).toList();
    List<String> names = assumed.isEmpty() ? List.of() : List.of(assumed.split(" ", -1));
    if (actual.size() > names.size()
        || (Set.copyOf(actual).equals(Set.copyOf(names)) && !actual.equals(names))) {
      refuse(record, "its components were " + names + ", and are now " + actual);
    }
  }

  /** Checks that the parameters of a factory, or of a constructor if unnamed, keep their places. */
  public static void parameters(Class<?> owner, String factory, String assumed) {
    List<String> names = List.of(assumed.split(" ", -1));
    Executable[] all =
        factory.isEmpty() ? owner.getDeclaredConstructors() : owner.getDeclaredMethods();
    List<List<String>> alike =
        Stream.of(all)
            .filter(each -> factory.isEmpty() || each.getName().equals(factory))
            .map(each -> Stream.of(each.getParameters()).map(Parameter::getName).toList())
            .filter(actual -> Set.copyOf(actual).equals(Set.copyOf(names)))
            .toList();
    if (!alike.isEmpty() && !alike.contains(names)) {
      refuse(owner, "its parameters were " + names + ", and are now " + alike.get(0));
    }
  }

  /** Checks that a record or a sealed type mentions no further type that may lead to a node. */
  public static void mentions(Class<?> root, Class<?> type, Class<?>... assumed) {
    List<Class<?>> further = new ArrayList<>(mentionedBy(type).toList());
    for (Class<?> known : assumed) {
      further.remove(known);
    }
    for (Class<?> each : further) {
      if (mayHoldNodes(root, each, new HashSet<>())) {
        refuse(
            type, "it has gained " + (each == Object.class ? "a type variable" : each.getName()));
      }
    }
  }

  private static boolean mayHoldNodes(Class<?> root, Class<?> type, Set<Class<?>> seen) {
    return root.isAssignableFrom(type)
        || SelfDescribing.class.isAssignableFrom(type)
        || !(type.isEnum() || type.isRecord() || type.isSealed())
        || (seen.add(type) && mentionedBy(type).anyMatch(each -> mayHoldNodes(root, each, seen)));
  }

  /** Returns the types from outside the JDK, with {@code Object} for each type variable. */
  private static Stream<Class<?>> mentionedBy(Class<?> type) {
    return type.isSealed() && !type.isEnum()
        ? Stream.of(type.getPermittedSubclasses())
        : componentsOf(type).map(RecordComponent::getGenericType).flatMap(Assumptions::within);
  }

  private static Stream<Class<?>> within(Type type) {
    Stream<Type> parts;
    if (type instanceof Class<?> plain) {
      return plain.isArray()
          ? within(plain.getComponentType())
          : plain.isPrimitive() || plain.getName().startsWith("java.")
              ? Stream.empty()
              : Stream.of(plain);
    } else if (type instanceof ParameterizedType generic) {
      parts =
          Stream.concat(
              Stream.of(generic.getRawType()), Stream.of(generic.getActualTypeArguments()));
    } else if (type instanceof GenericArrayType array) {
      parts = Stream.of(array.getGenericComponentType());
    } else if (type instanceof WildcardType wildcard) {
      parts = Stream.of(wildcard.getUpperBounds());
    } else {
      return Stream.of(Object.class);
    }
    return parts.flatMap(Assumptions::within);
  }

  private static Stream<RecordComponent> componentsOf(Class<?> type) {
    return Stream.ofNullable(type.getRecordComponents()).flatMap(Arrays::stream);
  }

  private static void refuse(Class<?> type, String change) {
    // An obfuscator renames this class too, and may have changed what was compared.
    if (Assumptions.class.getSimpleName().equals("Assumptions")) {
      throw new TreeException(
          "The generated code for "
              + type.getName()
              + " is out of date: "
              + change
              + ". Build the project with the @TreeNodeClass clean.");
    }
  }
}
