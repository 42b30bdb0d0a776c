package dev.treenode.processor.types;

import dev.treenode.processor.model.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Knows which types in the sources being compiled extend, adopt or rebuild a type. An incremental
 * build shows only some of the sources, so an answer may be used to report an error, but must never
 * change the generated code.
 */
public final class Subtypes {
  private final Supplier<List<TypeElement>> sources;
  private final Map<TypeElement, List<TypeElement>> below = new HashMap<>();
  private final Map<TypeElement, TypeElement> adopters = new HashMap<>();
  private final List<ExecutableElement> factories = new ArrayList<>();
  private final Predicate<TypeElement> isBuiltHere;
  private boolean isRead;

  public Subtypes(Supplier<List<TypeElement>> sources, Predicate<TypeElement> isBuiltHere) {
    this.isBuiltHere = isBuiltHere;
    this.sources = sources;
  }

  /** Returns the direct subtypes of a type. */
  public List<TypeElement> of(TypeElement type) {
    read();
    return below.getOrDefault(type, List.of());
  }

  /** Returns the type whose {@code of} names a type. */
  public @Nullable TypeElement adopterOf(TypeElement type) {
    read();
    return adopters.get(type);
  }

  /** Returns the {@code @Rebuild} methods, less those of a type that adopts a family for itself. */
  public List<ExecutableElement> factories() {
    read();
    return factories;
  }

  /** Whether a type comes from a jar or from another project. */
  public boolean isFromElsewhere(TypeElement type) {
    return !isBuiltHere.test(Declarations.topLevel(type));
  }

  private void read() {
    if (!isRead) {
      isRead = true;
      sources.get().forEach(this::add);
    }
  }

  private void add(TypeElement type) {
    if (Declarations.has(type, Names.GENERATED)) {
      return;
    }
    Declarations.adoptedBy(type)
        .ifPresentOrElse(
            root -> adopters.putIfAbsent(root, type),
            () -> factories.addAll(Declarations.rebuildMethods(type)));
    Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
        .map(parent -> (TypeElement) ((DeclaredType) parent).asElement())
        .filter(
            parent -> !Declarations.isFromJdk(parent) && !Declarations.has(parent, Names.GENERATED))
        .forEach(parent -> below.computeIfAbsent(parent, key -> new ArrayList<>()).add(type));
    ElementFilter.typesIn(Declarations.enclosed(type)).forEach(this::add);
  }
}
